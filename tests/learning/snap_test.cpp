#include "learning/rules/snap.h"
#include "tests/support/suite.h"

#include <cmath>
#include <numbers>
#include <random>

namespace understudy {
namespace {

/// Points along the corners, each straying by up to `wobble`.
std::vector<Spot> handAlong(const std::vector<Cell>& corners, int pointsPerLeg, double wobble,
                            std::mt19937& hand) {
    const auto stray = [&] { return wobble * ((static_cast<double>(hand() % 2001) / 1000) - 1); };
    std::vector<Spot> points{{}};
    Cell from;
    for (const Cell to : corners) {
        for (int point = 1; point <= pointsPerLeg; ++point) {
            const double share = static_cast<double>(point) / pointsPerLeg;
            points.push_back(
                {std::lerp(from.x, to.x, share) + stray(), std::lerp(from.y, to.y, share) + stray()});
        }
        from = to;
    }
    return points;
}

Path hopsThrough(const std::vector<Cell>& corners) {
    Path path;
    Cell at;
    for (const Cell to : corners)
        while (at != to) {
            path.push_back({std::clamp(to.x - at.x, -1, 1), std::clamp(to.y - at.y, -1, 1)});
            at = at + path.back();
        }
    return path;
}

int misreadings(const std::vector<Cell>& corners, int pointsPerLeg, double wobble) {
    std::mt19937 hand(7);
    int wrong = 0;
    for (int trial = 0; trial < 100; ++trial)
        wrong +=
            snapToGrid(handAlong(corners, pointsPerLeg, wobble, hand)).path == hopsThrough(corners) ? 0 : 1;
    return wrong;
}

} // namespace

class SnapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLineBetweenTwoRowsGrowsNoSpike() {
        const std::vector<Spot> drag{{0, 0}, {-1, 0}, {-2, -1}, {-3.8, -1.75}};
        QCOMPARE(snapToGrid(drag).path.size(), 4U);
    }

    void anUnsteadyStraightDragIsThatLine() {
        for (const Cell end : {Cell{1, 0}, {0, -1}, {1, -1}, {-2, 2}, {-3, 0}, {0, 7}}) {
            QCOMPARE(misreadings({end}, 8, 0.3), 0);
            QCOMPARE(misreadings({end}, 8, 0.4), 0);
            QCOMPARE(misreadings({end}, 40, 0.3), 0);
        }
    }

    void aTrembleInOneCellIsAStop() {
        QCOMPARE(misreadings({{0, 0}}, 20, 0.45), 0);
        QVERIFY(snapToGrid(std::vector<Spot>{{}}).path.empty());
    }

    void cornersAreKept() {
        const std::vector<std::vector<Cell>> shapes{{{2, 0}, {2, -1}},
                                                    {{3, 0}, {0, 0}},
                                                    {{1, 1}, {2, 0}, {3, 1}, {4, 0}},
                                                    {{4, 0}, {4, 3}, {0, 3}, {0, 0}},
                                                    {{0, -2}, {3, -2}, {3, 0}}};
        for (const std::vector<Cell>& corners : shapes) {
            QCOMPARE(misreadings(corners, 1, 0), 0);
            QCOMPARE(misreadings(corners, 8, 0.2), 0);
        }
        QCOMPARE(misreadings({{1, 0}, {1, 1}}, 1, 0), 0);
        QCOMPARE(misreadings({{1, 0}, {1, 1}, {2, 1}, {2, 2}}, 8, 0), 0);
    }

    void aLongLineMayBow() {
        std::vector<Spot> arm;
        for (int point = 0; point <= 40; ++point)
            arm.push_back({point / 5.0, 0.8 * std::sin(point * std::numbers::pi / 40)});
        QVERIFY(snapToGrid(arm).path == Path(8, Cell{1, 0}));
    }

    void aLineAtAnOddAngleKeepsItsEndAndHasADirection() {
        const Snapped snapped = snapToGrid(std::vector<Spot>{{}, {4, -2.6}});
        QCOMPARE(snapped.direction, (Cell{1, -1}));
        QCOMPARE(endOf(snapToGrid(std::vector<Spot>{{}, {4, -2}}).path), (Cell{4, -2}));
    }

    void aLoopThatNearlyClosesIsClosed() {
        QVERIFY(endOf(snapToGrid(std::vector<Spot>{{}, {3, 0}, {3, 3}, {0, 3}, {0.1, 0.6}}).path).isZero());
    }
};

UNDERSTUDY_SUITE(SnapTest)

} // namespace understudy

#include "snap_test.moc"
