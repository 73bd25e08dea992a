#include "core/engine/tick.h"
#include "core/format/game_text.h"
#include "learning/teaching/cards/cards.h"
#include "learning/teaching/cards/doubts.h"
#include "learning/teaching/cards/why.h"
#include "tests/learning/random_teaching.h"
#include "tests/support/random_play.h"
#include "tests/support/rule_text.h"
#include "tests/support/suite.h"

#include "tests/learning/random_editing.h"
#include <iostream>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

namespace understudy {
namespace {

constexpr int commandsPerCase = 120;

/// Checks the property on a fixed run of random cases, each made from its own generator. Set
/// UNDERSTUDY_CASES for a longer run.
template <typename Property> bool holds(int cases, Property property) {
    cases = std::max(cases, qEnvironmentVariableIntValue("UNDERSTUDY_CASES"));
    const rc::detail::TestParams params{.seed = 1, .maxSuccess = cases, .disableShrinking = true};
    rc::detail::TestListenerAdapter silent;
    const rc::detail::TestResult result = rc::detail::checkTestable(
        [&] {
            std::mt19937 chance(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<unsigned>()));
            property(chance);
        },
        rc::detail::TestMetadata{}, params, silent);
    if (!result.is<rc::detail::SuccessResult>())
        rc::detail::printResultMessage(result, std::cerr);
    return result.is<rc::detail::SuccessResult>();
}

/// Sends random commands, until they are used up or a rule has run away, and calls `after` on each that is
/// accepted.
template <typename After> void teachAtRandom(Session& session, std::mt19937& chance, After after) {
    for (int sent = 0; sent < commandsPerCase && session.world().awake.size() < 100; ++sent) {
        const Command command =
            chance() % 16 == 0 ? randomStudioEdit(session, chance) : randomCommand(session, chance);
        const Result<Report> report = session.apply(command);
        if (report)
            after(command, *report);
        if (report && report->runaway != RuleId::None)
            return;
    }
}

Key mirrored(Key key) { return wayOf(key).x != 0 ? oppositeOf(key).value() : key; }

/// One ball, one hero and no chance, so no tie can decide anything.
std::string mirrorRules(const std::string& serve) {
    const std::string anything = R"({"anything": true})";
    return ruleList(
        {startsGoing("ball", serve), bouncesOff("ball", ""), bouncesOff("ball", anything),
         bouncesOff("ball", R"({"family": "tile"})",
                    R"({"do": "delete", "who": "other"}, {"do": "add", "counter": "score", "by": 10})"),
         when("blocked", "hero", anything, R"({"do": "carry-on", "who": "mover"})"),
         when("edge", "hero", "", R"({"do": "place", "who": "mover", "at": "round-the-edge"})"),
         when("touch", "hero", "dot", R"({"do": "delete", "who": "other"})"),
         onKey("Left", "hero", "go", "left"), onKey("Right", "hero", "go", "right"),
         onKey("Up", "hero", "go", "up"), onKey("Down", "hero", "go", "down")});
}

std::string mirroredPicture(const World& world, const Game& game) {
    QByteArrayList rows = QByteArray::fromStdString(pictureOf(world, game)).split('|');
    for (QByteArray& row : rows)
        std::ranges::reverse(row);
    return rows.join('|').toStdString();
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void savingThenLoadingGivesTheSameGameAndTheSameText() {
        QVERIFY(holds(30, [](std::mt19937& chance) {
            Session session(randomGame(chance));
            teachAtRandom(session, chance, [](const Command&, const Report&) {});
            const std::string text = writeGame(session.game());
            const Game loaded = must(readGame(text));
            RC_ASSERT(loaded == session.game());
            RC_ASSERT(writeGame(loaded) == text);
            for (const Shared<Board>& level : session.game().levels)
                RC_ASSERT(!level->hasOnlyCorners || !absorbsAny(*level, loaded.kinds));
            const std::vector<Card> cards = cardsOf(Rulebook(loaded));
            RC_ASSERT(std::ranges::equal(cards, cardsOf(session.rules()), {}, &Card::alternatives,
                                         &Card::alternatives));
        }));
    }

    void undoingEverythingPassesThroughEveryEarlierGameAndRedoComesBack() {
        QVERIFY(holds(30, [](std::mt19937& chance) {
            Session session(randomGame(chance));
            std::vector<Game> games{session.game()};
            teachAtRandom(session, chance, [&](const Command&, const Report&) {
                if (session.revision() == games.size())
                    games.push_back(session.game());
            });
            const std::uint64_t lastRevision = session.revision();
            const std::int64_t lastTick = session.tick();
            while (session.canUndo()) {
                must(session.apply(command::Undo{}));
                RC_ASSERT(session.game() == games.at(session.revision()));
            }
            RC_ASSERT(session.revision() == 0U);
            while (session.revision() != lastRevision)
                must(session.apply(command::Redo{}));
            RC_ASSERT(session.game() == games.at(lastRevision));
            RC_ASSERT(session.tick() == lastTick);
        }));
    }

    void aRecordingReplaysExactlyAndRefusalsLeaveNoMark() {
        QVERIFY(holds(30, [](std::mt19937& chance) {
            const Game game = randomGame(chance);
            Session recorded(game);
            Session replayed(game);
            teachAtRandom(recorded, chance, [&](const Command& command, const Report&) {
                must(replayed.apply(command));
                RC_ASSERT(replayed.world().hash() == recorded.world().hash());
                if (const Question* question = recorded.question())
                    preview(*question, {question->sketch.gestures(), true});
            });
            RC_ASSERT(replayed.world() == recorded.world());
            RC_ASSERT(replayed.game() == recorded.game());
        }));
    }

    void theTimelineAlwaysLeadsUpToThePresentAndExplainsEveryMark() {
        QVERIFY(holds(30, [](std::mt19937& chance) {
            Session session(randomGame(chance));
            teachAtRandom(session, chance, [&](const Command&, const Report&) {
                if (!session.question() && session.timeline().end() > 0)
                    RC_ASSERT(session.timeline().worldAt(session.tick()).objects() ==
                              session.world().objects());
            });
            const Timeline timeline = session.timeline();
            timeline.forEachMark(std::max<std::int64_t>(0, timeline.end() - 30), timeline.end(),
                                 [&](const Mark& mark) {
                                     const Recollection past = timeline.recall(mark.id).value();
                                     RC_ASSERT(past.tick == mark.tick);
                                     RC_ASSERT(past.event.cause == mark.cause);
                                     RC_ASSERT(explain(past).rule == mark.rule);
                                 });
            must(session.apply(command::Seek{0}));
            must(session.apply(command::Play{timeline.end()}));
            RC_ASSERT(session.tick() == timeline.end());
            if (timeline.end() > 0)
                RC_ASSERT(session.world().objects() == timeline.worldAt(timeline.end()).objects());
        }));
    }

    void whatACardOrADoubtOffersCanBeTaken() {
        QVERIFY(holds(20, [](std::mt19937& chance) {
            Session session(randomGame(chance));
            const auto take = [&](const Command& command) {
                Session copy = session;
                must(copy.apply(command));
                RC_ASSERT(must(readGame(writeGame(copy.game()))) == copy.game());
            };
            Doubter doubter;
            teachAtRandom(session, chance, [&](const Command&, const Report& report) {
                for (const Doubt& doubt : doubter.watch(report.witnessed, session.rules()))
                    take(command::Choose{doubt.rule, doubt.alternative});
            });
            for (const Card& card : cardsOf(session.rules())) {
                if (card.split)
                    take(command::Split{card.rule});
                if (!card.stances.empty())
                    take(command::Settle{card.rule, card.stances.back()});
                if (!card.dials.empty())
                    take(command::Tune{card.rule, card.dials.size() - 1, card.dials.back().most});
                if (card.examples.size() > 1)
                    take(command::DropExample{card.rule, card.examples.front().id});
            }
        }));
    }

    void playGoesOnTheSameWhateverOrderTheAwakeAreIn() {
        QVERIFY(holds(10, [](std::mt19937& chance) {
            Session session(randomGame(chance));
            teachAtRandom(session, chance, [](const Command&, const Report&) {});
            World world = session.world();
            World other = world;
            KeyMasher masher({Key::Left, Key::Right, Key::Up, Key::Space}, static_cast<unsigned>(chance()));
            for (int ticks = 0; ticks < 40 && world.awake.size() < 100; ++ticks) {
                const Input input{masher.next()};
                std::ranges::shuffle(other.awake, chance);
                const TickResult result = tick(world, session.rules(), input);
                if (result.runaway != RuleId::None)
                    return;
                world = result.world;
                other = tick(other, session.rules(), input).world;
                RC_ASSERT(world.hash() == other.hash());
            }
        }));
    }

    void aMirroredBoardPlaysTheSame() {
        QVERIFY(holds(30, [](std::mt19937& chance) {
            Rows rows = randomRows(chance);
            for (std::string& row : rows)
                std::ranges::replace_if(
                    row, [](char symbol) { return symbol == 'o' || symbol == '*'; }, ' ');
            rows[0][chance() % 6] = 'o';
            rows[4][chance() % 6] = '@';
            const Rulebook rules(toyGame(rows, mirrorRules("down-right")));
            std::ranges::for_each(rows, std::ranges::reverse);
            const Rulebook mirror(toyGame(rows, mirrorRules("down-left")));

            const Game& game = rules.game();
            World world = World::begin(game.levels.front(), game.kinds, game.counters, 1);
            World other = World::begin(mirror.game().levels.front(), game.kinds, game.counters, 1);
            KeyMasher masher(keysOf(game), static_cast<unsigned>(chance()));
            for (int ticks = 0; ticks < 300; ++ticks) {
                Input input{masher.next()};
                world = tick(world, rules, input).world;
                for (KeyChange& change : input.keys)
                    change.key = mirrored(change.key);
                other = tick(other, mirror, input).world;
                RC_ASSERT(ticks % 10 != 0 || pictureOf(world, game) == mirroredPicture(other, game));
            }
            RC_ASSERT(world.counters == other.counters);
        }));
    }
};

UNDERSTUDY_SUITE(PropertiesTest)

} // namespace understudy

#include "properties_test.moc"
