#include "app/window/kinds/motion_words.h"

#include <QCoreApplication>

namespace understudy {
namespace {

class MotionNamer {
    Q_DECLARE_TR_FUNCTIONS(MotionNamer)

public:
    using Steps = QList<Quality::Step>;

    static Choices::Entry name(Motion motion) {
        switch (motion) {
        case Motion::Free:
            return {tr("Glides\nfreely"), "motion-free", tr("It goes at any angle, and along curves.")};
        case Motion::Physical:
            return {tr("Falls and\nbumps"), "motion-physical", tr("It lands on solid things, and can jump.")};
        case Motion::Grid:
            break;
        }
        return {tr("Hops on\nthe grid"), "motion-grid", tr("It stays put, or goes from cell to cell.")};
    }

    static Steps shapes(Motion motion) {
        if (motion == Motion::Grid)
            return {};
        Steps steps{{static_cast<int>(Shape::Box), {tr("Box"), "shape-box", tr("It has flat sides")}},
                    {static_cast<int>(Shape::Round), {tr("Round"), "shape-round", tr("Like a ball")}}};
        if (motion == Motion::Physical)
            steps.append({static_cast<int>(Shape::Cart),
                          {tr("On wheels"), "shape-cart", tr("It rolls down slopes, like a cart")}});
        return steps;
    }

    static Steps weights(Motion motion) {
        return ofBodies(motion,
                        {{0, {tr("Floats"), "weight", tr("It never falls")}},
                         {40, {tr("Light"), "weight", tr("It falls gently, as on the moon")}},
                         {Stuff{}.weight, {tr("Usual weight"), "weight", tr("It falls as people do")}},
                         {500, {tr("Heavy"), "weight", tr("It is hard to push")}}});
    }

    static Steps bounces(Motion motion) {
        return ofBodies(motion, {{0, {tr("No bounce"), "bounce", tr("It lands and stays")}},
                                 {35, {tr("A bit bouncy"), "bounce", tr("It soon settles")}},
                                 {75, {tr("Bouncy"), "bounce", tr("Like a rubber ball")}},
                                 {100, {tr("Super bouncy"), "bounce", tr("It comes back just as high")}}});
    }

    static Steps grips(Motion motion) {
        return ofBodies(motion, {{0, {tr("Slippery"), "grip", tr("It slides like ice")}},
                                 {Stuff{}.grip, {tr("Usual grip"), "grip", tr("It slides a little way")}},
                                 {100, {tr("Grippy"), "grip", tr("It holds on like rubber")}}});
    }

private:
    static Steps ofBodies(Motion motion, const Steps& steps) {
        return motion == Motion::Physical ? steps : Steps();
    }
};

template <int Stuff::*Part> int stuffOf(const Kind& kind) { return kind.stuff.*Part; }
template <int Stuff::*Part> void setStuff(Kind& kind, int value) { kind.stuff.*Part = value; }

} // namespace

Choices::Entry wordsFor(Motion motion) { return MotionNamer::name(motion); }

std::optional<Quality::Step> Quality::stepOf(const Kind& kind) const {
    const QList<Step> all = steps(kind.motion);
    if (all.empty())
        return std::nullopt;
    return std::ranges::min(all, {}, [&](const Step& step) { return std::abs(step.value - get(kind)); });
}

QList<Quality> qualities() {
    return {{MotionNamer::tr("Shape"), MotionNamer::tr("What shape does it bump with?"), MotionNamer::shapes,
             [](const Kind& kind) { return static_cast<int>(kind.shape); },
             [](Kind& kind, int value) { kind.shape = static_cast<Shape>(value); }},
            {MotionNamer::tr("Weight"), MotionNamer::tr("How heavy is it?"), MotionNamer::weights,
             stuffOf<&Stuff::weight>, setStuff<&Stuff::weight>},
            {MotionNamer::tr("Bounce"), MotionNamer::tr("How bouncy is it?"), MotionNamer::bounces,
             stuffOf<&Stuff::bounce>, setStuff<&Stuff::bounce>},
            {MotionNamer::tr("Grip"), MotionNamer::tr("How well does it grip?"), MotionNamer::grips,
             stuffOf<&Stuff::grip>, setStuff<&Stuff::grip>}};
}

} // namespace understudy
