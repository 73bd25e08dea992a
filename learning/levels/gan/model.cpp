#include "learning/levels/gan/model.h"

#include "core/engine/hash.h"
#include "core/model/lists.h"
#include "learning/levels/wish.h"

#include <bit>
#include <cmath>

namespace understudy::levels {
namespace {

using Word = std::uint32_t;

constexpr std::string_view signature = "Understudy model";
constexpr Word modelFormat = 1;

Word checksumOf(std::span<const Word> words) {
    Hasher hasher;
    for (const Word word : words)
        hasher.add(word);
    return static_cast<Word>(hasher.result());
}

/// Takes words from the front. Once any is missing or out of range, it is spoilt and gives zeros.
struct WordReader {
    Word take(std::size_t most = 0xFFFFFFFF) {
        isSpoilt = isSpoilt || left.empty() || left.front() > most;
        return isSpoilt ? 0 : std::exchange(left, left.subspan(1)).front();
    }

    std::vector<Stencil> stencils(Size size) {
        std::vector<Stencil> all(take(Model::mostStencils), Stencil(size));
        for (Stencil& stencil : all)
            std::ranges::generate(stencil.values(), [&] { return take(); });
        return all;
    }

    std::span<const Word> left;
    bool isSpoilt = false;
};

std::optional<Model> modelFrom(WordReader reader) {
    Model model;
    model.size.width = static_cast<int>(reader.take(Wish::longestSide));
    model.size.height = static_cast<int>(reader.take(Wish::longestSide));
    if (model.size.cells() == 0 || model.size.cells() > Wish::mostCells)
        return std::nullopt;
    model.rounds = static_cast<int>(reader.take(std::numeric_limits<int>::max()));
    model.channels.resize(reader.take(Model::mostChannels));
    for (Model::Channel& channel : model.channels) {
        channel.kind = static_cast<KindId>(reader.take(0xFFFF));
        channel.nameHash = reader.take();
    }
    model.weights.resize(reader.take(reader.left.size()));
    std::ranges::generate(model.weights, [&] { return std::bit_cast<float>(reader.take()); });
    model.evolved = reader.stencils(model.size);
    model.spurned = reader.stencils(model.size);
    const bool isWhole = !reader.isSpoilt && reader.left.empty() && !model.channels.empty() &&
                         allOf(model.weights, [](float weight) { return std::isfinite(weight); });
    return isWhole ? std::optional(std::move(model)) : std::nullopt;
}

} // namespace

std::string bytesOf(const Model& model) {
    std::vector<Word> words{modelFormat};
    const auto put = [&](auto number) { words.push_back(static_cast<Word>(number)); };
    for (const int number : {model.size.width, model.size.height, model.rounds})
        put(number);
    put(model.channels.size());
    for (const Model::Channel channel : model.channels) {
        put(channel.kind);
        put(channel.nameHash);
    }
    put(model.weights.size());
    for (const float weight : model.weights)
        put(std::bit_cast<Word>(weight));
    for (const std::vector<Stencil>* stencils : {&model.evolved, &model.spurned}) {
        put(stencils->size());
        for (const Stencil& stencil : *stencils)
            std::ranges::copy(stencil.values(), std::back_inserter(words));
    }
    put(checksumOf(words));

    std::string bytes(signature);
    for (const Word word : words)
        for (unsigned shift = 0; shift < 32; shift += 8)
            bytes += static_cast<char>(word >> shift);
    return bytes;
}

Result<Model> modelIn(std::string_view bytes) {
    if (!bytes.starts_with(signature))
        return refusal("it is not a trained model");
    bytes.remove_prefix(signature.size());
    std::vector<Word> words(bytes.size() / sizeof(Word));
    for (std::size_t index = 0; index < words.size() * sizeof(Word); ++index)
        words[index / sizeof(Word)] |= Word{static_cast<unsigned char>(bytes[index])}
                                       << (8 * (index % sizeof(Word)));
    const std::span<const Word> body = std::span(words).first(words.empty() ? 0 : words.size() - 1);
    if (body.empty() || bytes.size() % sizeof(Word) != 0 || checksumOf(body) != words.back())
        return refusal("the model is damaged");
    if (body.front() != modelFormat)
        return refusal("the model was trained by a newer Understudy");
    std::optional<Model> model = modelFrom({body.subspan(1)});
    if (!model)
        return refusal("the model is damaged");
    return std::move(*model);
}

} // namespace understudy::levels
