#include "app/window/studio/selection.h"

namespace understudy {

Selection::Selection(const Document& document) {
    connect(&document, &Document::questionOpened, this, [this] { select(std::nullopt); });
    // Undoing a split takes its kind away.
    connect(&document, &Document::gameChanged, this, [this, &document] {
        if (kind_ && numberOf(*kind_) >= document.game().kinds.size())
            select(std::nullopt);
    });
}

void Selection::select(std::optional<KindId> kind) {
    if (std::exchange(kind_, kind) != kind)
        Q_EMIT changed();
}

} // namespace understudy
