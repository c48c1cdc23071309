#include "model/document/Files.h"
#include "rules/set/BuiltInRules.h"
#include "tests/support/Paths.h"
#include "tests/support/TestProgram.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace vaward;

class LayersTest : public QObject
{
    Q_OBJECT

private slots:
    void sourceHoldsNothingOfAnotherLayer_data()
    {
        QTest::addColumn<QStringList>("folders");
        QTest::addColumn<QString>("forbidden");
        QTest::addColumn<QString>("except");
        const QStringList product{"rules", "model", "forms", "app"};
        QStringList ruleIds;
        for (const DocumentId &id : builtInRuleIds())
            ruleIds.append(id.text());
        QTest::newRow("rules") << QStringList{"rules"} << "#include .model/"
                               << "";
        QTest::newRow("model") << QStringList{"rules", "model"} << "#include .(forms|QtGui|QtWidgets)/"
                               << "";
        QTest::newRow("forms") << QStringList{"rules", "model", "forms"} << "#include .app/"
                               << "";
        QTest::newRow("tests") << product << "#include .tests/"
                               << "";
        QTest::newRow("SQL") << product << "QSql|library/Database"
                             << "model/library/";
        QTest::newRow("rule sets' ids") << product << ruleIds.join('|') << "";
    }

    void sourceHoldsNothingOfAnotherLayer()
    {
        QFETCH(QStringList, folders);
        QFETCH(QString, forbidden);
        QFETCH(QString, except);
        const QRegularExpression pattern(forbidden);
        for (const QString &folder : folders) {
            QDirIterator files(sourcePath(folder), {"*.cpp", "*.h"}, QDir::Files,
                               QDirIterator::Subdirectories);
            QVERIFY(files.hasNext());
            while (files.hasNext()) {
                const QString path = files.next();
                if (!except.isEmpty() && path.contains(except))
                    continue;
                const QRegularExpressionMatch found =
                    pattern.match(QString::fromUtf8(readFile(path).value()));
                QVERIFY2(!found.hasMatch(), qPrintable(path + ": " + found.captured()));
            }
        }
    }
};

VAWARD_TEST(LayersTest)
#include "LayersTest.moc"
