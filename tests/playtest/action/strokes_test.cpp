#include "core/model/lists.h"
#include "learning/playtest/scout/scout.h"
#include "learning/playtest/strokes/design.h"
#include "learning/playtest/strokes/strokes.h"
#include "tests/playtest/action/bout.h"
#include "tests/support/suite.h"

namespace understudy::bots {
namespace {

/// Lines turn into brick, and the hero must reach the dot.
Game drawingGame(const Rows& rows, const std::string& hero, const std::string& more, int ink = 40,
                 const std::string& beforeLaying = {}) {
    using namespace spelled;
    const std::string laying = R"({"do": "lay", "kind": "brick", "ink": )" + std::to_string(ink) + "}";
    return toyGame(rows,
                   ruleList({upon(R"({"trigger": "stroke"})", beforeLaying + laying),
                             when("touch", "hero", "dot", win()), fallingLoses("hero"), more}),
                   R"({"hero": )" + hero + "}");
}

constexpr const char* rollingHero = R"({"motion": "physical", "shape": "round", "tumbles": true})";
constexpr const char* walkingHero = R"({"motion": "physical", "size": [0.9, 0.9], "speed": 4})";

Game rampGame(int ink = 40, const std::string& beforeLaying = {}) {
    return drawingGame({" @", "", "", "", "", "", "", "", "            .", "         #####"}, rollingHero,
                       when("start", "wall", "", ""), ink, beforeLaying);
}

Rows twoChasms() { return {"", "", "@                    .", "####      ###      ###", ""}; }

std::size_t strokesIn(const Plan& plan) {
    return static_cast<std::size_t>(
        std::ranges::count_if(plan, [](const Move& move) { return move.act.stroke.get() != nullptr; }));
}

} // namespace

class StrokesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itDrawsARampForABall() {
        Bout bout(strokeSearch, rampGame());
        QVERIFY(bout.isWonWithin(30'000));
        QVERIFY(bout.proof().front().act.stroke);
    }

    void itMakesDoWithLittleInk() {
        Bout bout(strokeSearch, rampGame(4));
        QVERIFY(bout.isWonWithin(60'000));
        for (const Move& move : bout.proof())
            QVERIFY(!move.act.stroke || Design{{{move.act.stroke}}}.ink() < 4.2);
    }

    void itCopesWhenEachLineRubsOutTheLast() {
        Bout bout(strokeSearch, rampGame(40, R"({"do": "delete", "who": {"all": "brick"}},)"));
        QVERIFY(bout.isWonWithin(30'000));
    }

    void itBridgesChasmsForAWalker() {
        Bout bout(strokeSearch, drawingGame(twoChasms(), walkingHero, startsGoing("hero", "right"), 18));
        QVERIFY(bout.isWonWithin(100'000));
    }

    void itDrawsMirrorsForSomethingThatFlies() {
        Bout bout(strokeSearch, drawingGame({"@           ", "########    ", "            ", "            ",
                                             "  .         ", "  .         "},
                                            R"({"motion": "free", "shape": "round", "size": [0.6, 0.6]})",
                                            startsGoing("hero", "right") + "," + bouncesOff("hero", "brick") +
                                                "," + when("edge", "hero", "", spelled::lose())));
        QVERIFY(bout.isWonWithin(200'000));
    }

    void keysAndStrokesGoTogether() {
        for (const Bout::Maker make : {strokeSearch, scout}) {
            Bout bout(make, drawingGame(twoChasms(), walkingHero, spelled::sideKeys("steer")));
            QVERIFY(bout.isWonWithin(100'000));
            QVERIFY(strokesIn(bout.proof()) > 0);
            QVERIFY(anyOf(bout.proof(), [](const Move& move) { return move.act.held.has(Key::Right); }));
        }
    }

    void itWaitsForAStartThatComesLate() {
        const std::string hatching =
            upon(R"({"trigger": "timer", "ticks": 200, "once": true, "subject": "ball"})",
                 moverDoes("become", R"("kind": "hero")"));
        Bout bout(strokeSearch,
                  drawingGame({" o", "", "", "", "", "       .", "     ####"}, rollingHero, hatching));
        QVERIFY(bout.isWonWithin(100'000));
    }

    void itGivesUpOnAGameThatTakesNoStrokes() {
        Bout bout(strokeSearch, toyGame({"@ ."}, ruleList({spelled::sideKeys("step")})));
        QVERIFY(!bout.isWonWithin(1));
        QVERIFY(bout.conclusion && bout.conclusion->verdict == Verdict::Unknown);
    }
};

UNDERSTUDY_SUITE(StrokesTest)

} // namespace understudy::bots

#include "strokes_test.moc"
