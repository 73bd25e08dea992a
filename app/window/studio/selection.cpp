#include "app/window/studio/selection.h"

#include "core/model/lists.h"

namespace understudy {

Selection::Selection(const Document& document) {
    connect(&document, &Document::questionOpened, this, [this] { select(std::nullopt); });
    // Undoing what added a kind takes it away altogether.
    connect(&document, &Document::gameChanged, this, [this, &document] {
        if (kind_ && !contains(document.game().liveKinds(), *kind_))
            select(std::nullopt);
    });
    // The new kind looks just like the old one, so it has to be pointed out.
    connect(&document, &Document::applied, this, [this, &document](const Command& command) {
        if (std::holds_alternative<command::Split>(command))
            select(static_cast<KindId>(document.game().kinds.size() - 1));
    });
}

void Selection::select(std::optional<KindId> kind) {
    if (std::exchange(kind_, kind) != kind)
        Q_EMIT changed();
}

} // namespace understudy
