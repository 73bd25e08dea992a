#pragma once

#include "app/window/studio/document.h"

namespace understudy {

/// The kind whose rules the maker is looking at, if any. A question ends it.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(const Document& document);

    std::optional<KindId> kind() const { return kind_; }
    void select(std::optional<KindId> kind);

Q_SIGNALS:
    void changed();

private:
    std::optional<KindId> kind_;
};

} // namespace understudy
