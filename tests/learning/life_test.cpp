#include "core/model/lists.h"
#include "tests/support/suite.h"
#include "tests/support/teacher.h"

#include <set>

namespace understudy {
namespace {

using Colony = std::set<Cell>;

constexpr int ticksPerGeneration = 10;

/// Life or one of its relatives, with no engine behind it.
struct Law {
    std::vector<int> bornWith;
    std::vector<int> survivesWith;

    Colony after(const Colony& colony, int side) const {
        Colony next;
        for (Cell at; at.y < side; ++at.y)
            for (at.x = 0; at.x < side; ++at.x) {
                const auto neighbours =
                    std::ranges::count_if(eightWays, [&](Cell way) { return colony.contains(at + way); });
                if (contains(colony.contains(at) ? survivesWith : bornWith, static_cast<int>(neighbours)))
                    next.insert(at);
            }
        return next;
    }
};

Rows rowsOf(const Colony& colony, int side) {
    Rows rows(static_cast<std::size_t>(side), std::string(static_cast<std::size_t>(side), ' '));
    for (const Cell cell : colony)
        rows[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)] = 'o';
    return rows;
}

Colony colonyIn(Teacher& teacher) {
    Colony colony;
    for (const Object& object : teacher.session().world().objects())
        colony.insert(object.cell());
    return colony;
}

Colony moved(const Colony& colony, Cell by) {
    Colony there;
    for (const Cell cell : colony)
        there.insert(cell + by);
    return there;
}

/// It thickens from left to right, so that it has every count of neighbours.
Colony soup(int side, unsigned seed) {
    std::mt19937 chance(seed);
    Colony colony;
    for (Cell at; at.y < side; ++at.y)
        for (at.x = 0; at.x < side; ++at.x)
            if (std::cmp_less_equal(chance() % static_cast<unsigned>(side + 2), at.x))
                colony.insert(at);
    return colony;
}

/// Shows the generation that follows what is on the board.
void showGeneration(Teacher& teacher, const Law& law, int side) {
    teacher.send("teach");
    const Colony now = colonyIn(teacher);
    const Colony next = law.after(now, side);
    for (const Cell cell : now)
        if (!next.contains(cell))
            teacher.send("delete", {{"object", {{"at", {cell.x, cell.y}}}}});
    for (const Cell cell : next)
        if (!now.contains(cell))
            teacher.send("spawn", {{"kind", "cell"}, {"at", {cell.x, cell.y}}});
    teacher.keepGoing();
}

} // namespace

class LifeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theGliderMovesOneCellSlantwiseInFourGenerations() {
        const Colony glider{{2, 1}, {3, 2}, {1, 3}, {2, 3}, {3, 3}};
        Teacher watcher(taughtStarter("life"));
        watcher.board(rowsOf(glider, 8));
        watcher.play(4 * ticksPerGeneration);
        QVERIFY(colonyIn(watcher) == moved(glider, {1, 1}));
    }

    void theRPentominoSettlesAt116Cells() {
#ifndef NDEBUG
        QSKIP("Its 1,103 generations take minutes without optimisation.");
#endif
        // Wide enough that no glider reaches an edge.
        constexpr int side = 600;
        const Colony pentomino{{1, 0}, {2, 0}, {0, 1}, {1, 1}, {1, 2}};
        Teacher watcher(taughtStarter("life"));
        watcher.board(rowsOf(moved(pentomino, {side / 2, side / 2}), side));
        must(watcher.session().apply(command::Play{1102 * std::int64_t{ticksPerGeneration}}));
        QCOMPARE(colonyIn(watcher).size(), 118U);
        watcher.play(ticksPerGeneration);
        QCOMPARE(colonyIn(watcher).size(), 116U);
    }

    void itsRelativesAreLearnedFromOneGeneration() {
        constexpr int side = 14;
        const Law highLife{{3, 6}, {2, 3}};
        const Law maze{{3}, {1, 2, 3, 4, 5}};
        for (const Law& law : {highLife, maze}) {
            Teacher teacher(starterBoard("life"));
            teacher.board(rowsOf(soup(side, 1), side));
            teacher.start();
            showGeneration(teacher, law, side);

            Colony expected = soup(side, 2);
            teacher.board(rowsOf(expected, side));
            for (int generation = 0; generation < 10; ++generation) {
                teacher.play(ticksPerGeneration);
                expected = law.after(expected, side);
                QVERIFY(colonyIn(teacher) == expected);
            }
        }
    }
};

UNDERSTUDY_SUITE(LifeTest)

} // namespace understudy

#include "life_test.moc"
