#include "model/exchange/Examples.h"
#include "model/army/Findings.h"
#include "model/exchange/Export.h"
#include "model/exchange/Import.h"
#include "rules/set/BuiltInRules.h"
#include "tests/support/TestProgram.h"

#include <QDir>

using namespace vaward;

class ExamplesTest : public QObject
{
    Q_OBJECT

private slots:
    void eachRuleSetHasTwoArmies()
    {
        QMap<DocumentId, int> armies;
        QSet<DocumentId> ids;
        const QList<Document> documents = exampleDocuments();
        for (const Document &document : documents) {
            armies[rulesOf(document)->id] += kindOf(document) == DocumentKind::Army;
            ids.insert(idOf(document));
        }
        QCOMPARE(ids.size(), documents.size());
        for (const DocumentId &rules : builtInRuleIds())
            QCOMPARE(armies.value(rules), 2);
    }

    void armiesAreReadWithoutAGuessAndAreRegular()
    {
        for (const QFileInfo &file : QDir(":/examples").entryInfoList({"*.txt"})) {
            const Reading reading = importFile(file.filePath()).value();
            QCOMPARE(reading.linesThatAre(ListLine::Status::Read).size(), reading.lines.size());
            QStringList codes;
            for (const Finding &finding : findingsOf(exampleArmy(file.baseName())))
                codes.append(finding.code);
            QCOMPARE(codes, file.baseName() == "midlish" ? QStringList{"division-size"} : QStringList());
        }
    }

    void thePlainFormIsWrittenAsItWasRead()
    {
        for (const QString &name : QStringList{"midlish", "horde"}) {
            QFile file(":/examples/" + name + ".txt");
            QVERIFY(file.open(QIODevice::ReadOnly));
            QCOMPARE(exportBytes({exampleArmy(name)}, ExportFormat::Text).value(), file.readAll());
        }
    }
};

VAWARD_TEST(ExamplesTest)
#include "ExamplesTest.moc"
