#include "tests/support/suite.h"

#include <map>

namespace understudy {
namespace {

std::map<QString, MakeSuite>& suites() {
    static std::map<QString, MakeSuite> all;
    return all;
}

} // namespace

bool registerSuite(const char* name, MakeSuite make) noexcept {
    return suites().emplace(QString::fromLatin1(name).toLower(), make).second;
}

int runSuites(int argc, char** argv) {
    QStringList arguments(argv, argv + argc);
    if (arguments.size() == 1) {
        int failures = 0;
        for (const auto& [name, make] : suites())
            failures += QTest::qExec(make().get(), arguments);
        return failures == 0 ? 0 : 1;
    }
    const auto suite = suites().find(arguments.takeAt(1).toLower());
    if (suite == suites().end()) {
        qCritical("There is no suite called %s.", argv[1]);
        return 2;
    }
    return QTest::qExec(suite->second().get(), arguments);
}

} // namespace understudy
