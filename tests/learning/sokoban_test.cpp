#include "tests/support/suite.h"
#include "tests/support/teacher.h"

#include <QFile>
#include <QRegularExpression>
#include <deque>
#include <unordered_set>

namespace understudy {
namespace {

/// Sokoban with no engine behind it. A position is the board as one string of '$', '@' and spaces.
class Plan {
public:
    explicit Plan(const Rows& rows) : width_(std::ranges::max(rows, {}, &std::string::size).size()) {
        for (std::string row : rows) {
            row.resize(width_, ' ');
            floor_ += row;
        }
    }

    std::string start() const {
        std::string position;
        for (const char symbol : floor_)
            if (symbol == '$' || symbol == '*')
                position += '$';
            else
                position += symbol == '@' || symbol == '+' ? '@' : ' ';
        return position;
    }

    std::string after(std::string position, Cell way) const {
        const std::size_t keeper = position.find('@');
        const std::size_t next = keeper + indexOf(way);
        const std::size_t beyond = next + indexOf(way);
        const bool pushes = position[next] == '$';
        if (floor_[next] == '#' || (pushes && (floor_[beyond] == '#' || position[beyond] == '$')))
            return position;
        if (pushes)
            position[beyond] = '$';
        position[keeper] = ' ';
        position[next] = '@';
        return position;
    }

    bool isSolved(const std::string& position) const {
        for (auto goal = floor_.find_first_of(".*+"); goal != std::string::npos;
             goal = floor_.find_first_of(".*+", goal + 1))
            if (position[goal] != '$')
                return false;
        return true;
    }

    /// Empty if there is none among so many positions.
    Path solution(std::size_t mostPositions) const {
        std::unordered_set<std::string> seen{start()};
        for (std::deque<std::pair<std::string, Path>> open{{start(), {}}};
             !open.empty() && seen.size() < mostPositions; open.pop_front())
            for (const Cell way : fourWays)
                if (const std::string next = after(open.front().first, way); seen.insert(next).second) {
                    Path& path = open.emplace_back(next, open.front().second).second;
                    path.push_back(way);
                    if (isSolved(next))
                        return path;
                }
        return {};
    }

    std::string positionIn(const Session& session) const {
        std::string position(floor_.size(), ' ');
        for (KindId kind{}; numberOf(kind) < session.game().kinds.size(); kind = idAfter(kind))
            if (const std::string& name = session.game().kind(kind).name; name == "crate" || name == "keeper")
                for (const Thing& thing : session.world().thingsOf(kind))
                    position[indexOf(thing.cell())] = name == "crate" ? '$' : '@';
        return position;
    }

private:
    /// For a step left or up it wraps round, and so adds as it should.
    std::size_t indexOf(Cell cell) const {
        return (static_cast<std::size_t>(cell.y) * width_) + static_cast<std::size_t>(cell.x);
    }

    std::size_t width_;
    std::string floor_;
};

std::string arrowFor(Cell way) {
    if (way.x != 0)
        return way.x < 0 ? "Left" : "Right";
    return way.y < 0 ? "Up" : "Down";
}

/// Whether the taught game and the plain one are alike after each of the moves.
bool playsAlike(Teacher& player, const Rows& rows, const Path& moves) {
    const Plan plan(rows);
    player.board(rows);
    std::string expected = plan.start();
    for (const Cell way : moves) {
        player.tap(arrowFor(way));
        expected = plan.after(expected, way);

        const bool isWon = player.reply()["outcome"] == "won";
        if (plan.positionIn(player.session()) != expected || isWon != plan.isSolved(expected))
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
            QVERIFY(playsAlike(player, rows, Plan(rows).solution(5000)));
            won += player.reply()["outcome"] == "won" ? 1 : 0;
        }
        QVERIFY(won >= 30);
    }
};

UNDERSTUDY_SUITE(SokobanTest)

} // namespace understudy

#include "sokoban_test.moc"
