#pragma once

#include "app/window/tools/tool.h"

namespace understudy {

/// A tool that picks a thing up and carries it. A hand that only slips a little has clicked, not dragged;
/// a click on stacked things asks which of them to pick up next.
class CarryTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    void press(QPointF point) override;
    void drag(QPointF point) override;
    void release(QPointF point) override;
    void paint(Canvas& canvas, std::optional<QPointF> pointer) const override;

protected:
    struct Carry {
        Thing thing;
        /// Its top-left corner, from where it was picked up to where it is. It may leave the board a little.
        std::vector<Spot> path;
        QPointF pointer;
    };

    virtual void drop(const Carry& carry) = 0;
    virtual void paintCarry(Canvas& canvas, const Carry& carry) const = 0;
    virtual void click(QPointF point);

    bool isCarrying() const { return carry_.path.size() > 1; }
    /// The thing that the maker chose from a stack, if any.
    const Thing& favourite() const { return favourite_; }

private:
    /// It does not exist if there is nothing there.
    Thing targetAt(QPointF point) const;

    /// In cells, since the view may scroll during a drag.
    Spot pressedAt_;
    Carry carry_;
    Thing favourite_;
};

} // namespace understudy
