#include "core/model/fixed.h"
#include "core/model/limits.h"
#include "core/model/lists.h"
#include "learning/rules/smoothing.h"
#include "tests/support/drags.h"
#include "tests/support/suite.h"

#include <cmath>
#include <limits>
#include <numbers>

namespace understudy {
namespace {

using drags::Points;

std::string familyOf(const Points& drag) { return drags::nameOf(smooth(drag).at(0).curve.family); }

Points straightAt(double degrees, double length) {
    const double angle = degrees * std::numbers::pi / 180;
    return {{}, {length * std::cos(angle), length * std::sin(angle)}};
}

Points lapsOf(double radius, double laps, int points) {
    Points line;
    for (int point = 0; point <= points; ++point) {
        const double angle = 2 * std::numbers::pi * laps * point / points;
        line.push_back({radius * std::sin(angle), radius - (radius * std::cos(angle))});
    }
    return line;
}

/// What the header promises of any drag.
bool isSound(const Points& drag) {
    const std::vector<Smoothed> readings = smooth(drag);
    std::vector<Curve::Family> families;
    for (const Smoothed& reading : readings) {
        Point end;
        for (const Point leg : reading.curve.legs)
            end = end + leg;
        if (reading.curve.legs.empty() || reading.curve.legs.size() > 160 || spotOf(end) != reading.end ||
            contains(reading.curve.legs, Point{}) || !std::isfinite(reading.length + reading.height))
            return false;
        addOnce(families, reading.curve.family);
    }
    const Toss toss = tossOf(drag).value_or(Toss{});
    return families.size() == readings.size() && (readings.empty() || readings.front().fits) &&
           std::isfinite(toss.height + toss.across + toss.end.x + toss.end.y) &&
           toss.height <= 2 * limits::dragCells;
}

} // namespace

class SmoothingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anUnsteadyDragIsReadAsWhatWasMeant() {
        drags::Artist artist(77);
        for (const Curve::Family family : drags::everyFamily) {
            int right = 0;
            for (int trial = 0; trial < 12; ++trial)
                right += familyOf(artist.draw(artist.shapeOf(family))) == drags::nameOf(family) ? 1 : 0;
            QVERIFY2(right >= 10, drags::nameOf(family));
        }
    }

    void aLineSnapsOnlyToAnAngleThatItIsCloseTo() {
        drags::Artist artist(1);
        for (const auto& [drawn, read] : {std::pair(-43, -45), {178, 180}, {-178, 180}, {31, 30}, {22, 22}}) {
            QCOMPARE(smooth(straightAt(drawn, 5)).at(0).degrees, read);
            const Smoothed shaky = smooth(artist.draw(straightAt(drawn, 12), {.deviation = 0.05})).at(0);
            QCOMPARE(shaky.curve.legs.size(), 1U);
            QVERIFY(std::abs(shaky.degrees - read) <= (read % 15 == 0 ? 0 : 1));
        }
    }

    void aShortDragOfAFewShakyPointsIsANeatLine() {
        drags::Artist artist(9);
        int right = 0;
        for (int trial = 0; trial < 50; ++trial) {
            Points drag(9);
            for (std::size_t index = 1; index < drag.size(); ++index) {
                const double along = static_cast<double>(index) / 6;
                drag[index] = {along + artist.between(-0.25, 0.25), artist.between(-0.25, 0.25) - along};
            }
            right += familyOf(drag) == "line" && smooth(drag).at(0).degrees == -45 ? 1 : 0;
        }
        QVERIFY(right >= 47);
    }

    void aLongLineMayBowAndHook() {
        Points arm = drags::flight(0.4, 10);
        arm.insert(arm.end(), {{10, 0.15}, {9.9, 0.3}, {9.7, 0.4}});
        QCOMPARE(familyOf(arm), "line");
        QCOMPARE(smooth(arm).at(0).degrees, 0);
    }

    void aFewPointsFarApartAreTakenAtTheirWord() {
        const std::vector<Points> written{{{0, 0}, {5, 0}, {5, 1}},
                                          {{0, 0}, {3, 0}, {0, 0}},
                                          {{0, 0}, {2, -3}, {4, 0}},
                                          {{0, 0}, {3, 0}, {3, 3}, {0, 3}, {0, 0}},
                                          {{0, 0}, {1, 1}, {2, 0}, {3, 1}, {4, 0}, {5, 1}}};
        for (const Points& corners : written) {
            Curve expected{Curve::Family::Corners};
            for (std::size_t index = 1; index < corners.size(); ++index)
                expected.legs.push_back(pointOf(corners[index]) - pointOf(corners[index - 1]));
            QVERIFY(smooth(corners).at(0).curve == expected);
        }
        QCOMPARE(familyOf({{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}}), "line");
        QCOMPARE(familyOf({{0, 0}, {1, -2.25}, {2, -3}, {3, -2.25}, {4, 0}}), "parabola");
        QCOMPARE(familyOf(lapsOf(3, 1, 12)), "orbit");
    }

    void aShakyBoxIsSquaredUpAndClosed() {
        drags::Artist artist(2);
        const Smoothed box = smooth(artist.draw({{}, {5, 0.2}, {5.1, 4}, {0, 4.1}, {0.2, 0.3}})).at(0);
        QCOMPARE(box.curve.legs.size(), 4U);
        QVERIFY(allOf(box.curve.legs, [](Point leg) { return leg.x == 0 || leg.y == 0; }));
        QVERIFY(box.end == Spot{});
    }

    void aShakyThereAndBackGoesAllTheWay() {
        drags::Artist artist(10);
        int right = 0;
        for (int trial = 0; trial < 20; ++trial) {
            const std::vector<Point> legs = smooth(artist.draw({{}, {5, 0}, {}})).at(0).curve.legs;
            right += legs == std::vector{Point::of({5, 0}), Point::of({-5, 0})} ? 1 : 0;
        }
        QVERIFY(right >= 16);
    }

    void anOrbitIsOneLapHoweverManyWereDrawn() {
        for (const double laps : {0.96, 1.3, 3.0}) {
            const Smoothed orbit = smooth(drags::Artist(3).draw(lapsOf(3, laps, 200))).at(0);
            QCOMPARE(orbit.curve.family, Curve::Family::Orbit);
            QVERIFY(orbit.end == Spot{});
            QVERIFY(std::abs(orbit.length - (6 * std::numbers::pi)) < 0.6);
            QVERIFY(orbit.curve.legs.size() <= 48);
        }
    }

    void aWaveEndsWhereItCanBeginAgain() {
        Points sine;
        for (int point = 0; point <= 90; ++point)
            sine.push_back({point / 10.0, std::sin(point * std::numbers::pi / 20)});
        const Smoothed wave = smooth(drags::Artist(4).draw(sine)).at(0);
        QCOMPARE(wave.curve.family, Curve::Family::Wave);
        QCOMPARE(wave.end.y, 0.0);
        QVERIFY(std::abs(wave.end.x - 8) < 0.3);
    }

    void anArchHasRunnersUp() {
        const std::vector<Smoothed> readings = smooth(drags::Artist(5).draw(drags::flight(2, 8)));
        QCOMPARE(readings.at(0).curve.family, Curve::Family::Parabola);
        QVERIFY(std::abs(readings.at(0).height - 2) < 0.2);
        QVERIFY(
            anyOf(readings, [](const Smoothed& each) { return each.curve.family == Curve::Family::Arc; }));
        QCOMPARE(smooth(straightAt(0, 6)).size(), 1U);
    }

    void aTossIsAsHighAsItWasDrawn() {
        drags::Artist artist(6);
        int misses = 0;
        for (int height = 1; height <= 8; ++height)
            for (const double width : {-6.0, 3.0, 8.0}) {
                const Toss toss = tossOf(artist.draw(drags::flight(height, width))).value();
                misses += std::abs(toss.height - height) > 0.05 * height ? 1 : 0;
                QVERIFY(std::abs(toss.across - (width / 2)) < 0.4);
            }
        QVERIFY(misses <= 1);
    }

    void aTossNeedNotBeAnArch() {
        for (const auto& [shape, across] : {std::pair(Points{{}, {0, -4}}, 0.0),
                                            {Points{{}, {0, -4}, {}}, 0.0},
                                            {Points{{}, {3, -4}, {6, 0}}, 3.0},
                                            {drags::flight(4, 6, 0.5), 3.0}}) {
            const Toss exact = tossOf(shape).value();
            QVERIFY(std::abs(exact.height - 4) < 0.01 && std::abs(exact.across - across) < 0.05);
            const Toss shaky = tossOf(drags::Artist(7).draw(shape)).value();
            QVERIFY(std::abs(shaky.height - 4) < 0.25 && std::abs(shaky.across - across) < 0.5);
        }
        QVERIFY(!tossOf(Points{{}, {5, 0}}));
        QVERIFY(!tossOf(Points{{}, {1, 3}}));
    }

    void aDragThatGoesNowhereHasNoReading() {
        const double nan = std::numeric_limits<double>::quiet_NaN();
        for (const Points& drag : {Points(), Points(1), Points(500, {3, 3}),
                                   Points{{}, {0.1, 0.1}, {0, -0.2}}, Points{{nan, 0}, {1, nan}, {2, 2}}})
            QVERIFY(smooth(drag).empty() && !tossOf(drag));
        QVERIFY(smooth(Points{{nan, 0}, {1, 1}, {nan, nan}, {4, 1}}).at(0).end == (Spot{3, 0}));
    }

    void anyDragAtAllIsSafe() {
        const double most = std::numeric_limits<double>::max();
        QVERIFY(isSound({{-most, most}, {most, -most}, {0, 0}, {1e-300, 5e-324}, {most, most}, {1, 1}}));
        QVERIFY(isSound(lapsOf(1e9, 2, 50)));
        QVERIFY(isSound(lapsOf(2, 300, 20'000)));
        drags::Artist artist(8);
        for (const double step : {0.02, 0.3, 3.0, 3000.0})
            for (const std::size_t points : {2U, 3U, 5U, 6U, 9U, 40U, 20'000U}) {
                Points scribble(points);
                for (std::size_t index = 1; index < points; ++index)
                    scribble[index] = {scribble[index - 1].x + artist.between(-step, step),
                                       scribble[index - 1].y + artist.between(-step, step)};
                QVERIFY(isSound(scribble));
            }
    }
};

UNDERSTUDY_SUITE(SmoothingTest)

} // namespace understudy

#include "smoothing_test.moc"
