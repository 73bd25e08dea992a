#include "learning/playtest/proofs/proofs.h"
#include "learning/playtest/puzzle/puzzle_solver.h"
#include "tests/playtest/proofs/brute_force.h"
#include "tests/playtest/proofs/random_games.h"
#include "tests/playtest/puzzle/puzzle_rules.h"
#include "tests/support/suite.h"

namespace understudy::bots::toys {

class VerdictsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Set UNDERSTUDY_CASES for a longer run.
    void verdictsAgreeWithBruteForce() {
        const int cases = std::max(100, qEnvironmentVariableIntValue("UNDERSTUDY_CASES"));
        int won = 0;
        int argued = 0;
        int exhausted = 0;
        int undecided = 0;
        for (int seed = 0; seed < cases; ++seed) {
            const RandomGame game = randomGame(static_cast<std::uint64_t>(seed));
            const Challenge& challenge = game.challenge;
            const Guide guide(challenge);
            const Verdict truth = bruteForce(challenge, 20'000);
            const Verdict argument = concluded(impossibilityArgument(challenge), challenge).verdict;
            const Verdict search = concluded(exhaustiveSearch(challenge), challenge, 50).verdict;
            const Verdict puzzle = concluded(puzzleSolver(challenge, guide), challenge, 10).verdict;

            // A proof that replays settles it, even one that brute force's few inputs cannot make.
            const bool isWinnable =
                truth == Verdict::Winnable || search == Verdict::Winnable || puzzle == Verdict::Winnable;
            QVERIFY2(!isWinnable || argument != Verdict::Impossible, game.text.c_str());
            QVERIFY2(!isWinnable || search != Verdict::Impossible, game.text.c_str());
            won += truth == Verdict::Winnable && search == truth ? 1 : 0;
            argued += truth == Verdict::Impossible && argument == truth ? 1 : 0;
            exhausted += truth == Verdict::Impossible && argument != truth && search == truth ? 1 : 0;
            undecided +=
                truth != Verdict::Unknown && argument != truth && search != truth && puzzle != truth ? 1 : 0;
        }
        qInfo("%d won, %d argued, %d exhausted, %d undecided", won, argued, exhausted, undecided);
        QVERIFY(won >= cases / 8);
        QVERIFY(argued >= cases / 8);
        QVERIFY(exhausted >= cases / 25);
        QVERIFY(undecided <= cases / 20);
    }
};

UNDERSTUDY_SUITE(VerdictsTest)

} // namespace understudy::bots::toys

#include "verdicts_test.moc"
