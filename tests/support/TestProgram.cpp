#include "tests/support/TestProgram.h"

#include <QMap>

namespace vaward {
namespace {

QMap<QString, TestRegistration::Factory> &testFactories()
{
    static QMap<QString, TestRegistration::Factory> factories;
    return factories;
}

} // namespace

TestRegistration::TestRegistration(const char *name, Factory factory)
{
    testFactories().insert(name, factory);
}

int runTests(QStringList arguments)
{
    const bool oneClass = arguments.size() > 1 && !arguments[1].startsWith('-');
    const QStringList names = oneClass ? QStringList{arguments.takeAt(1)} : testFactories().keys();
    int failures = 0;
    for (const QString &name : names) {
        if (!testFactories().contains(name)) {
            qCritical("There is no test class %s", qPrintable(name));
            return 2;
        }
        const std::unique_ptr<QObject> test(testFactories().value(name)());
        failures += QTest::qExec(test.get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

} // namespace vaward
