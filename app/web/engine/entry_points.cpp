// All that the WebAssembly module offers. The script asks for room, writes UTF-8 there, and calls one of the
// other two. The module is built without exception handling, which is large and slow, so bad
// input traps and the script says that the page is damaged.
#include "app/web/engine/page_player.h"
#include "core/format/game_text.h"

#include <nlohmann/json.hpp>

namespace {

struct Mailbox {
    std::string request;
    std::string reply;
    std::optional<understudy::PagePlayer> player;
};

Mailbox& mailbox() {
    static Mailbox only;
    return only;
}

} // namespace

extern "C" {

[[gnu::visibility("default")]] char* roomFor(std::size_t bytes) {
    mailbox().request.resize(bytes);
    return mailbox().request.data();
}

/// The text is a game's file.
[[gnu::visibility("default")]] void openGame(std::uint32_t seed, int best) {
    const std::string text = std::exchange(mailbox().request, {});
    mailbox().player.emplace(understudy::readGame(text).value(), understudy::Player::Options{seed, best});
}

/// The text is a request. The reply ends with a NUL, and lasts until the next.
[[gnu::visibility("default")]] const char* respond() {
    auto& [request, reply, player] = mailbox();
    const understudy::Json json = understudy::parseJson(request);
    reply = understudy::oneLine(player ? player->respond(understudy::Field(json)) : understudy::Json());
    return reply.c_str();
}
}
