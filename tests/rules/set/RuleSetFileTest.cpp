#include "rules/set/RuleSetFile.h"
#include "rules/json/JsonText.h"
#include "rules/set/BuiltInRules.h"
#include "rules/set/RuleProblems.h"
#include "tests/support/TestProgram.h"

#include <QStringEncoder>

using namespace vaward;

class RuleSetFileTest : public QObject
{
    Q_OBJECT

    static QByteArray sample() { return writeRuleSet(**builtInRules(DocumentId("hosts-2015"))); }

private slots:
    void builtInRulesAreSoundAndReadBack()
    {
        QCOMPARE(builtInRuleIds().size(), 5);
        for (const SharedRules &rules : allBuiltInRules()) {
            for (const RuleProblem &problem : ruleProblems(*rules))
                QFAIL(qPrintable(rules->id.text() + ' ' + problem.path() + ": " + problem.message));
            const Result<RuleSet> again = readRuleSet(writeRuleSet(*rules));
            VERIFY_OK(again);
            QVERIFY(*again == *rules);
            QCOMPARE(SharedRules(*again).hash(), rules.hash());
        }
    }

    void readsHoweverItWasSaved()
    {
        const QString text = QString::fromUtf8(sample());
        const QByteArray utf16 =
            QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(text);
        for (const QByteArray &bytes : {"\xEF\xBB\xBF" + sample(), sample().replace("\n", "\r\n"), utf16}) {
            const Result<RuleSet> rules = readRuleSet(bytes);
            VERIFY_OK(rules);
            QCOMPARE(writeRuleSet(*rules), sample());
        }
    }

    void refusesWithThePlace_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *from, const char *to, const char *message) {
            QTest::newRow(to) << QByteArray(from) << QByteArray(to) << message;
        };
        row("\"move\": 12", "\"move\": \"12\"", "types[0].figures.move: expected a whole number");
        row("\"move\": 12", "\"move\": 2.5", "types[0].figures.move: expected a whole number");
        row("\"strength\": 4", "\"strength\": 999",
            "types[0].figures.strength: expected a whole number from 1 to 100");
        row("\"move\": 12", "\"mvoe\": 12", "did you mean move");
        row("\"move\": 12", "\"move\": 12, \"move\": 9", "“move” is given twice");
        row("\"hitOn\": \"defence\"", "\"hitOn\": \"luck\"",
            "melee.hitOn: expected number, defence, power or score");
        row("\"all\": [\"elite\"]", "\"all\": [\"elit\"]",
            "modifiers[1].self: these rules have no “elit”; did you mean elite");
        row("\"id\": \"cavalry\"", "\"id\": \"knights\"", "types[1].id: the id “knights” is already in use");
        row("\"version\": 2", "\"version\": 3", "newer Vaward");
        row("\"version\": 2,", "\"version\": 2", "line 4");
    }

    void refusesWithThePlace()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, message);
        QByteArray bytes = sample();
        QVERIFY(bytes.contains(from));
        const Result<RuleSet> rules = readRuleSet(bytes.replace(bytes.indexOf(from), from.size(), to));
        QVERIFY(!rules);
        VERIFY_CONTAINS(rules.error().message, message);
    }

    void refusesDeepNesting()
    {
        const Result<QJsonObject> object = json::parse("{\"a\":" + QByteArray(5000, '['));
        QVERIFY(!object);
        VERIFY_CONTAINS(object.error().message, "nested more than");
    }

    void warnsOfAClassThatNothingGrants()
    {
        RuleSet rules = **builtInRules(DocumentId("morschauser"));
        rules.tags.append({.id = TagId("flyer"), .kind = Tag::Kind::Class, .name = {"Flyer"}});
        const QList<RuleProblem> problems = ruleProblems(rules);
        QCOMPARE(problems.size(), 1);
        QCOMPARE(problems[0].level, Level::Warning);
        VERIFY_CONTAINS(problems[0].message, "nothing grants “Flyer”");
    }
};

VAWARD_TEST(RuleSetFileTest)
#include "RuleSetFileTest.moc"
