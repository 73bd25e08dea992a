#pragma once

#include "app/window/tools/carry_tool.h"

namespace understudy {

/// Makes something jump. Its home, and the far edge when it leaves the board, are marked and draw it in;
/// a click on one of the marks sends the mover there. With Shift held, nothing draws it in.
class PutTool : public CarryTool {
    Q_OBJECT

public:
    using CarryTool::CarryTool;

    Sentence hint() const override;
    void paint(Canvas& canvas, std::optional<QPointF> pointer) const override;

protected:
    void drop(const Carry& carry) override;
    void paintCarry(Canvas& canvas, const Carry& carry) const override;
    void click(QPointF point) override;

private:
    struct Landing {
        /// The thing as it would be there.
        Thing there;
        QString name;
    };

    /// The thing whose landings are marked while nothing is carried. It may not exist.
    Thing subject() const;
    std::vector<Landing> landingsOf(const Thing& thing) const;
    void paintLandings(Canvas& canvas, const Thing& thing) const;
    Thing destinationOf(const Carry& carry) const;
    void put(const Thing& there);
};

} // namespace understudy
