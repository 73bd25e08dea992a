#include "app/files/model_file.h"

#include "app/files/game_file.h"
#include "learning/levels/gan/channels.h"

#include <QDir>
#include <QFileInfo>

namespace understudy {
namespace {

auto namingModel(const QString& path) {
    return [path](const Problem& problem) {
        return Problem{QDir::toNativeSeparators(path).toStdString() + ": " + problem.message};
    };
}

} // namespace

QString modelPathOf(const QString& gamePath) {
    return gamePath + (gamePath.endsWith(".understudy") ? "-model" : ".understudy-model");
}

Result<std::optional<levels::Model>> loadModel(const QString& path, const levels::Study& study) {
    if (!QFileInfo::exists(path))
        return std::nullopt;
    return readFile(path).and_then([&](const std::string& bytes) {
        return levels::modelIn(bytes)
            .and_then([&](const levels::Model& model) {
                return levels::checkModel(model, study.habits()).map([&] { return std::optional(model); });
            })
            .map_error(namingModel(path));
    });
}

Result<> saveModel(const levels::Model& model, const QString& path) {
    return replaceFile(path, levels::bytesOf(model)).map_error(namingModel(path));
}

} // namespace understudy
