#include "tests/support/suite.h"
#include "tests/support/teacher.h"

#include <QFile>
#include <QRegularExpression>
#include <deque>
#include <set>

namespace understudy {
namespace {

/// Sokoban with no engine behind it.
struct Warehouse {
    std::set<Cell> crates;
    Cell keeper;

    friend bool operator<(const Warehouse& a, const Warehouse& b) {
        return std::tie(a.keeper, a.crates) < std::tie(b.keeper, b.crates);
    }
};

struct Plan {
    explicit Plan(const Rows& rows) {
        for (Cell at; at.y < std::ssize(rows); ++at.y)
            for (at.x = 0; const char symbol : rows[static_cast<std::size_t>(at.y)]) {
                if (symbol == '#')
                    walls.insert(at);
                if (symbol == '.' || symbol == '*' || symbol == '+')
                    goals.insert(at);
                if (symbol == '$' || symbol == '*')
                    start.crates.insert(at);
                if (symbol == '@' || symbol == '+')
                    start.keeper = at;
                ++at.x;
            }
    }

    Warehouse after(Warehouse now, Cell way) const {
        const Cell next = now.keeper + way;
        const Cell beyond = next + way;
        const bool pushes = now.crates.contains(next);
        if (walls.contains(next) || (pushes && (walls.contains(beyond) || now.crates.contains(beyond))))
            return now;
        if (pushes) {
            now.crates.erase(next);
            now.crates.insert(beyond);
        }
        now.keeper = next;
        return now;
    }

    bool isSolved(const Warehouse& now) const {
        return std::ranges::includes(now.crates, goals, std::less());
    }

    /// Empty if there is none among so many positions.
    Path solution(std::size_t mostPositions) const {
        std::set<Warehouse> seen{start};
        for (std::deque<std::pair<Warehouse, Path>> open{{start, {}}};
             !open.empty() && seen.size() < mostPositions; open.pop_front())
            for (const Cell way : fourWays)
                if (const Warehouse next = after(open.front().first, way); seen.insert(next).second) {
                    Path& path = open.emplace_back(next, open.front().second).second;
                    path.push_back(way);
                    if (isSolved(next))
                        return path;
                }
        return {};
    }

    std::set<Cell> walls;
    std::set<Cell> goals;
    Warehouse start;
};

Warehouse warehouseIn(const Session& session) {
    Warehouse shown;
    for (const Object& object : session.world().objects())
        if (const std::string& name = session.game().kind(object.kind).name; name == "crate")
            shown.crates.insert(object.cell());
        else if (name == "keeper")
            shown.keeper = object.cell();
    return shown;
}

std::string arrowFor(Cell way) {
    if (way.x != 0)
        return way.x < 0 ? "Left" : "Right";
    return way.y < 0 ? "Up" : "Down";
}

/// Whether the taught game and the plain one are alike after each of the moves.
bool playsAlike(Teacher& player, const Rows& rows, const Path& moves) {
    const Plan plan(rows);
    player.board(rows);
    Warehouse expected = plan.start;
    for (const Cell way : moves) {
        player.tap(arrowFor(way));
        expected = plan.after(expected, way);
        const Warehouse shown = warehouseIn(player.session());
        const bool isWon = player.reply()["outcome"] == "won";
        if (shown.keeper != expected.keeper || shown.crates != expected.crates ||
            isWon != plan.isSolved(expected))
            return false;
        if (isWon)
            break;
    }
    return true;
}

/// It keeps its way half the time, and so pushes things into corners and into one another.
Path stroll(std::mt19937& chance) {
    Path moves{fourWays.front()};
    while (moves.size() < 300)
        moves.push_back(chance() % 2 == 0 ? moves.back() : fourWays.at(chance() % fourWays.size()));
    return moves;
}

std::vector<Rows> levelsIn(const QString& collection) {
    const QRegularExpression boardRow("^[ ]*#[ #@+$*.]*$");
    std::vector<Rows> levels(1);
    for (const QString& line : collection.split('\n'))
        if (boardRow.match(line).hasMatch())
            levels.back().push_back(line.toStdString());
        else if (!levels.back().empty())
            levels.emplace_back();
    std::erase(levels, Rows());
    return levels;
}

} // namespace

class SokobanTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itsOwnLevelsCanBeSolvedAndPlayAsThePlainModelDoes() {
        Teacher player(taughtStarter("sokoban"));
        std::mt19937 chance(1);
        const Json file = Json::parse(projectFile("boards/sokoban.understudy"));
        for (const Json& level : file["levels"]) {
            const auto rows = level["rows"].get<Rows>();
            QVERIFY(playsAlike(player, rows, stroll(chance)));
            QVERIFY(playsAlike(player, rows, Plan(rows).solution(100'000)));
            QCOMPARE(player.reply()["outcome"], "won");
        }
    }

    /// Microban is by David W. Skinner.
    void everyMicrobanLevelPlaysAsThePlainModelDoes() {
        if (qEnvironmentVariableIsEmpty("UNDERSTUDY_CORPUS"))
            QSKIP("UNDERSTUDY_CORPUS does not name a folder with sokoban/microban_155.xsb in it.");
        QFile file(qEnvironmentVariable("UNDERSTUDY_CORPUS") + "/sokoban/microban_155.xsb");
        QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
        const std::vector<Rows> levels = levelsIn(QString::fromUtf8(file.readAll()));
        QCOMPARE(levels.size(), 155U);

        Teacher player(taughtStarter("sokoban"));
        std::mt19937 chance(1);
        int won = 0;
        for (const Rows& rows : levels) {
            QVERIFY(playsAlike(player, rows, stroll(chance)));
            QVERIFY(playsAlike(player, rows, Plan(rows).solution(3000)));
            won += player.reply()["outcome"] == "won" ? 1 : 0;
        }
        QVERIFY(won >= 30);
    }
};

UNDERSTUDY_SUITE(SokobanTest)

} // namespace understudy

#include "sokoban_test.moc"
