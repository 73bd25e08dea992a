#pragma once

#include "core/format/json_text.h"

#include <QTest>
#include <memory>
#include <nlohmann/json.hpp>

// With these, a QCOMPARE that fails shows its values.
template <> inline char* QTest::toString(const std::string& t) { return qstrdup(t.c_str()); }
template <> inline char* QTest::toString(const understudy::Json& t) { return qstrdup(t.dump().c_str()); }

namespace understudy {

using MakeSuite = std::unique_ptr<QObject> (*)();

bool registerSuite(const char* name, MakeSuite make) noexcept;

/// Runs the suite that the first argument names, in any case of letters, with the rest of the arguments
/// for Qt Test. With none, runs them all.
int runSuites(int argc, char** argv);

} // namespace understudy

/// Adds a Qt Test class to its room's program. moc in Qt 6.4 knows no raw strings: in a suite's file, keep
/// the quotation marks within each one paired.
#define UNDERSTUDY_SUITE(Suite)                                                                              \
    const bool registered##Suite = ::understudy::registerSuite(                                              \
        #Suite, []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });
