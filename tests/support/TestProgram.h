#pragma once

#include <QTest>

namespace vaward {

struct TestRegistration
{
    using Factory = QObject *(*)();
    TestRegistration(const char *name, Factory factory);
};

int runTests(QStringList arguments);

/// The start of `text`, to show, if it does not contain `part`.
template <class Part>
std::optional<QByteArray> textLacking(const QString &text, const Part &part)
{
    return text.contains(part) ? std::nullopt : std::optional(text.left(2000).toUtf8());
}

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
        const std::optional<QByteArray> lacking = vaward::textLacking((text), (part));                       \
        QVERIFY2(!lacking, lacking.value_or("").constData());                                                \
    } while (false)
