#pragma once

#include <QTest>

namespace vaward {

struct TestRegistration
{
    using Factory = QObject *(*)();
    TestRegistration(const char *name, Factory factory);
};

int runTests(QStringList arguments);

} // namespace vaward

/// Adds a Qt Test class to its folder's program. The class is named as its file.
#define VAWARD_TEST(Class)                                                                                   \
    const vaward::TestRegistration registrationOf##Class(#Class, []() -> QObject * { return new (Class); });

/// Like QVERIFY for a Result, and shows its error.
#define VERIFY_OK(result)                                                                                    \
    do {                                                                                                     \
        const auto &checked = (result);                                                                      \
        QVERIFY2(checked.has_value(), checked.has_value() ? "" : qPrintable(checked.error().message));       \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString whole = (text);                                                                        \
        QVERIFY2(whole.contains(part), qPrintable(whole.left(2000)));                                        \
    } while (false)
