#pragma once

#include "core/model/result.h"

#include <QByteArray>

namespace understudy {

/// The part of a shared page that is the same for every game, and that Emscripten builds.
struct WebPlayer {
    QByteArray engine;
    QByteArray script;

    /// From the folder that `UNDERSTUDY_WEB_PLAYER` names, or else from where an installed or a built program
    /// has it. If it is not there, the problem says how to get it.
    static Result<WebPlayer> find();
};

} // namespace understudy
