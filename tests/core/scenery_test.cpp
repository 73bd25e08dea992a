#include "core/engine/scenery.h"
#include "core/model/lists.h"
#include "core/model/small_vector.h"
#include "tests/support/suite.h"

#include <numeric>
#include <random>

namespace understudy {
namespace {

/// All that can be asked of a scenery about one place and kind, as numbers. Twins come in the order visited.
std::vector<std::uint64_t> answersOf(const Scenery& scenery, Area area, KindId kind) {
    std::vector<Thing> things;
    std::vector<std::uint64_t> answers{scenery.count(), scenery.hash(), scenery.layoutHash()};
    const auto collect = [&](const Thing& thing) {
        things.push_back(thing);
        return false;
    };
    const auto answer = [&] {
        std::ranges::stable_sort(things, comesBefore);
        for (const Thing& thing : std::exchange(things, {}))
            answers.push_back(numberOf(thing.id));
        answers.push_back(0);
    };
    scenery.forEachIn(area, collect);
    answer();
    scenery.anyOfKind(kind, collect);
    answer();
    scenery.forEach(collect);
    answer();
    things = scenery.ofKindsIn(std::array{kind}, area);
    answer();
    std::vector<Scenery::Patch> patches = scenery.patches();
    sortBy(patches, [](const Scenery::Patch& patch) { return patch.area.at; });
    for (const Scenery::Patch& patch : patches)
        answers.push_back(patch.stamp);
    return answers;
}

} // namespace

class SceneryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void lyingLooseMakesNoDifference() {
        std::mt19937 chance(1);
        const auto upTo = [&](int count) {
            return static_cast<int>(chance() % static_cast<unsigned>(count));
        };
        Scenery firm({20, 4});
        Scenery loose = firm;
        std::vector<Thing> list;
        for (std::uint32_t made = 1; made < 400; ++made) {
            const auto kind = static_cast<KindId>(upTo(2));
            const ObjectId id{made * 7919 % 1009};
            list.push_back({id, kind, kind, Point::of({upTo(18), upTo(2)}), {upTo(8) == 0 ? 3 : 1, 1}});
            firm.insert(list.back());
            if (upTo(5) == 0)
                loose.insert(list.back());
            else
                loose.insertLoosely(list.back());
            if (list.size() > 40) {
                const auto gone = list.begin() + upTo(static_cast<int>(list.size()));
                QVERIFY(*loose.find(*gone) == *gone);
                firm.erase(*gone);
                loose.erase(*gone);
                QVERIFY(!loose.find(*gone));
                list.erase(gone);
            }
            const Area area{{upTo(22) - 1, upTo(3)}, {1 + upTo(3), 1 + upTo(2)}};
            QCOMPARE(answersOf(loose, area, kind), answersOf(firm, area, kind));
        }
        QVERIFY(!loose.loose().empty());
    }

    void aLooseThingMovesWithoutWritingTheTree() {
        Scenery scenery({20, 20});
        scenery.insert({ObjectId{1}});
        Thing mover{ObjectId{2}, KindId{1}};
        scenery.insertLoosely(mover);
        Scenery copy = scenery;
        const std::size_t bytes = copy.ownedBytes();
        copy.erase(mover);
        mover.position = Point::of({1, 0});
        copy.insertLoosely(mover);
        QCOMPARE(copy.ownedBytes(), bytes);
        QVERIFY(copy.find(mover) != nullptr && scenery.find(mover) == nullptr);
    }

    void aSmallVectorOutgrowsItsRoom() {
        for (const int count : {3, 50}) {
            SmallVector<int, 4> numbers;
            for (int number = 0; number < count; ++number)
                numbers.push_back(number);
            SmallVector<int, 4> moved(std::move(numbers));
            moved.eraseIf([](int number) { return number == 2; });
            moved.resize(200);
            QCOMPARE(moved[1], 1);
            QCOMPARE(std::accumulate(moved.begin(), moved.end(), 0), (count * (count - 1) / 2) - 2);
        }
    }
};

UNDERSTUDY_SUITE(SceneryTest)

} // namespace understudy

#include "scenery_test.moc"
