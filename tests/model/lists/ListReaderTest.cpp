#include "model/document/Files.h"
#include "model/exchange/Examples.h"
#include "model/exchange/Import.h"
#include "model/lists/addition/Addition.h"
#include "rules/set/BuiltInRules.h"
#include "tests/model/lists/ListSummary.h"
#include "tests/support/Paths.h"
#include "tests/support/TestProgram.h"

using namespace vaward;

class ListReaderTest : public QObject
{
    Q_OBJECT

private slots:
    void readsEachKind_data()
    {
        QTest::addColumn<QStringList>("header");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("expected");
        const QString all = QString::fromUtf8(readFile(dataPath("lists/kinds.txt")).value());
        for (const QString &each : all.split("\n== ").mid(1)) {
            QStringList lines = each.trimmed().split('\n');
            const QStringList header = lines.takeFirst().split(" | ");
            QStringList expected;
            while (lines.last().startsWith("-> "))
                expected.prepend(lines.takeLast().mid(3));
            QTest::newRow(qPrintable(header[0])) << header << lines.join('\n') << expected;
        }
    }

    void readsEachKind()
    {
        QFETCH(QStringList, header);
        QFETCH(QString, text);
        QFETCH(QStringList, expected);
        Meanings meanings;
        for (const QString &pair : header.mid(2))
            meanings.insert(pair.section('=', 0, 0), pair.section('=', 1));
        const Result<Reading> reading = importText(text, underRules(header[1], meanings));
        VERIFY_OK(reading);
        QStringList summary = summaryOf(*reading);
        if (expected.last().startsWith("doubts")) {
            summary.append("doubts");
            for (const ListLine &line : reading->doubts())
                summary.last() += ' ' + QString::number(line.number);
        }
        QCOMPARE(summary.join(" / "), expected.join(" / "));
    }

    void readsPlayersFiles_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *file, const char *rules, const char *expected) {
            QTest::newRow(file) << rules << expected;
        };
        row("english-and-scots.txt", "morschauser",
            "The English Army: 10 archers, 8 medium-infantry, 1 light-infantry, 1 artillery, 5 heavy-cavalry, 5 medium-cavalry, 5 light-cavalry / "
            "FrancoScots: 12 pikemen, 3 medium-infantry, 4 light-infantry, 9 archers, 2 artillery, 5 light-cavalry");
        row("southam.txt", "ohw-pike-shot",
            "Royalist: 1 trained pike-and-shot, 1 raw shot, 1 trained gallopers, 2 raw gallopers, 1 elite gallopers, 1 raw artillery {Earl of Northampton} / "
            "Parliamentarian: 2 trained pike-and-shot, 2 raw pike-and-shot, 2 raw trotters, 1 artillery {Lord Brooke}");
        row("units-of.txt", "hosts-2015",
            "The raiders: 4 infantry, 1 elite spearmen, 2 levy light-infantry, 1 archers");
        row("sentence.txt", "hosts-2015",
            "The relief column: 3 knights, 2 crossbowmen, 1 infantry, 1 light-cavalry");
        row("two-on-two-lines.txt", "ohw-dark-ages",
            "Saxons: 3 infantry, 1 warband, 2 skirmishers / Picts: 2 warband, 1 cavalry, 1 skirmishers");
        row("equals.txt", "ohw-pike-shot",
            "Covenant: 2 trotters, 5 pike-and-shot, 1 shot, 1 artillery / King's Army: 3 gallopers, 3 pike-and-shot, 1 dragoons");
        row("bullets.txt", "ohw-pike-shot",
            "Swedes: 4 pike-and-shot, 2 dragoons, 1 artillery / Imperial: 6 pike-and-shot, 2 elite pike-and-shot, 1 artillery / unread 1");
        row("wings.txt", "hosts-2015",
            "The Duke: 4 archers, 5 spearmen, 3 infantry, 4 knights, 2 crossbowmen [left 6; centre 6; right 6]");
        row("wrong-total.txt", "hosts-2015", "Marcher Lords: 3 knights, 4 archers, 2 spearmen !list-total");
        row("figures-not-units.txt", "hosts-2012", "Pontic army: 3 phalanx, 2 peltasts");
        row("spreadsheet.csv", "hosts-2015",
            "Army list for Saturday: 2 elite knights, 4 archers, 6 levy infantry [Vorhut 6; Nachhut 6]");
    }

    void readsPlayersFiles()
    {
        QFETCH(QString, rules);
        QFETCH(QString, expected);
        const QString path = dataPath(QString("lists/") + QTest::currentDataTag());
        QCOMPARE(summaryOf(importFile(path, underRules(rules)).value()).join(" / "), expected);
        QCOMPARE(importFile(path).value().suggestedRules.value()->id.text(), rules);
    }

    void keepsNamesAndRanks()
    {
        const QList<Army> armies =
            importFile(dataPath("lists/southam.txt"), underRules("ohw-pike-shot"))->armies();
        QCOMPARE(armies[0].entries[1].name, "Sir William Saville's Dragoons (Dismounted)");
        QCOMPARE(armies[0].entries[2].name, "Wilmot's and Carnarvon's Horse");
        QCOMPARE(armies[0].general()->rank.text(), "good");
        QCOMPARE(armies[1].general()->rank.text(), "average");
        QCOMPARE(
            importFile(dataPath("lists/sentence.txt"), underRules("hosts-2015"))->armies()[0].entries[2].name,
            "halberdiers");
    }

    void ownsUpToATypo()
    {
        const Reading reading = importText("3 Kinghts", underRules("hosts-2015")).value();
        VERIFY_CONTAINS(reading.doubts().value(0).why, "Kinghts");
        VERIFY_CONTAINS(reading.findings.at(0).message, "Kinghts");
    }

    void ownsUpToAGuess_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("note");
        const auto row = [](const char *rules, const char *text, const char *note) {
            QTest::newRow(text) << rules << note;
        };
        row("hosts-2015", "Turks|3 cavalry||Ghazis, 400|2 archers", "Line 4: 400 is taken as a year");
        row("hosts-2015", "Turks|Ghazis, 400|2 archers", "Line 2: 400 is taken as a year");
        row("ohw-pike-shot", "Irish Brigade: 2 foot|1 gun",
            "Line 2: It is taken to stand outside “Irish Brigade”");
        row("ohw-pike-shot", "Left: 2 foot|1 gun|Right: 2 foot", "Line 2: It is taken as part of “Left”");
        row("morschauser", "3 schiltrons of pikmen", "“pikmen” is read as “pikemen”");
        row("hosts-2015", "2 elefants", "“elefants” is read as “elephants”");
        row("hosts-2012", "2 elefants", "“elefants” is read as “elephants”");
        row("hosts-2012", "Romans (Decius Mus)|2 legionaries", "“Decius Mus” is kept as a note");
        row("hosts-2012", "Carthage (Hannibal)|2 elephants", "“Hannibal” is kept as a note");
        row("hosts-2012", "2 cavalry, bows", "“bows” is taken to describe the units before it");
        row("ohw-dark-ages", "2 warband with javelins", "“with javelins” is kept as a note");
    }

    void ownsUpToAGuess()
    {
        QFETCH(QString, rules);
        QFETCH(QString, note);
        const QString text = QString(QTest::currentDataTag()).replace('|', '\n');
        VERIFY_CONTAINS(importText(text, underRules(rules)).value().findings.value(0).message, note);
    }

    void keepsThePlayersWordAsTheName_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *rules, const char *text, const char *expected) {
            QTest::newRow(text) << rules << expected;
        };
        row("ohw-dark-ages", "2 elite huscarls|1 unit of Legionaries|2 Huscrals",
            "Huscarls|Legionaries|Huscarls");
        row("ohw-dark-ages", "5 infantry (2 elite huscarls)|3 fyrd (1 levy)", "|Huscarls|Fyrd|Fyrd");
        row("ohw-dark-ages", "Saxons|Guard: 2 huscarls|Levy of Kent: 3 fyrd|1 x Watch - thegns",
            "Guard|Levy of Kent|Watch");
        row("morschauser", "2 billmen|2 highlanders|3 schiltrons of pikmen|1 Swiss Pikmen",
            "Billmen|Highlanders|Schiltrons of pikemen|Swiss Pikemen");
        row("hosts-2012", "2 Numidian light horse|2 velites", "Numidian light horse|Velites");
        row("hosts-2015",
            "1 HC|1 knts|1 Lt Inf|1 spears|1 xbows|1 heavy foot|1 arty|1 Kinghts|1 archers (mounted)",
            "||||||||");
    }

    void keepsThePlayersWordAsTheName()
    {
        QFETCH(QString, rules);
        QFETCH(QString, expected);
        const QString text = QString(QTest::currentDataTag()).replace('|', '\n');
        const Army army = importText(text, underRules(rules)).value().armies().value(0);
        QStringList names;
        for (const Entry &entry : army.entries)
            names.append(entry.name);
        QCOMPARE(names.join('|'), expected);
    }

    void ownsUpToAnUnsureBorder()
    {
        const auto notes = [](const QString &text) {
            QStringList messages;
            const Reading reading = importText(text, underRules("hosts-2015")).value();
            for (const ListFinding &finding : reading.findings)
                messages.append(finding.message);
            return messages.join(' ');
        };
        const QString same = "It is taken as part of the army above";
        const QString other = "Line 2: It is taken to begin another army";
        VERIFY_CONTAINS(notes("2 knights\n3 archers\n\n4 spearmen"), "Line 4: " + same);
        VERIFY_CONTAINS(notes("2 knights\n3 archers\n-----\n4 spearmen"), "Line 4: " + same);
        VERIFY_CONTAINS(notes("Saxons\n- 3 spearmen\nNorman Knights\n- 2 knights"),
                        "Line 3: “Norman Knights” is taken as an army, but may be units");
        VERIFY_CONTAINS(notes("English Vanguard: 2 knights\nScots Rearguard: 4 spearmen"), other);
        VERIFY_CONTAINS(notes("1st Lancers: 2 knights\n2nd Lancers: 1 knights"),
                        "Line 2: “2nd Lancers” is taken as their name, but may be an army");
        VERIFY_CONTAINS(notes("Ann (general) with 2 knights\nBob (general) with 3 archers"),
                        "Line 2: " + same);
        QCOMPARE(notes("2 knights\n\n3 archers\n\n4 spearmen"), "");
    }

    void houseNamesOutrankOtherPartsWords()
    {
        RuleSet rules = **builtInRules(DocumentId("hosts-2015"));
        findById(rules.types, TypeId("spearmen"))->name = {"Levies"};
        rules.tags.append({.id = TagId("veteran"), .kind = Tag::Kind::Quality, .name = {"Veteran"}});
        const Result<Reading> reading =
            importText("Red\n3 levies\n2 veteran knights\n2 levy infantry\n1 x Levies (levy)",
                       {.rules = SharedRules(rules)});
        VERIFY_OK(reading);
        QCOMPARE(summaryOf(*reading).join(" / "),
                 "Red: 3 spearmen, 2 veteran knights, 2 levy infantry, 1 levy spearmen");
    }

    void asksAboutAWordOnce()
    {
        const Reading reading =
            importText("2 Horse\n1 horse\n3 Lobsters", underRules("ohw-pike-shot")).value();
        QCOMPARE(reading.questions.size(), 2);
        QCOMPARE(reading.questions[0].choices, (QList{TypeId("gallopers"), TypeId("trotters")}));
        QCOMPARE(reading.questions[1].word, "Lobsters");
    }

    void asksAboutAnIdThatEndsTwoNames()
    {
        RuleSet rules = *builtInRules(DocumentId("hosts-2015")).value();
        UnitType &infantry = *std::ranges::find(rules.types, TypeId("infantry"), &UnitType::id);
        infantry.name = {"Orc Infantry"};
        const Reading reading = importText("1 Infantry", {.rules = SharedRules(rules)}).value();
        QCOMPARE(reading.questions.size(), 1);
        QCOMPARE(reading.questions[0].choices, (QList{TypeId("infantry"), TypeId("light-infantry")}));
    }

    void findsRulesByTheirName()
    {
        QCOMPARE(importText("Rules: One-Hour Dark Ages\n2 warband")->armies()[0].rules->id.text(),
                 "ohw-dark-ages");
        VERIFY_CONTAINS(importText("Rules: Chess\n2 knights")->unknownRules, "Chess");
    }

    void refusesWhatPassesALimit()
    {
        const auto refusal = [](const QString &text) {
            const Result<Reading> reading = importText(text, underRules("hosts-2015"));
            return reading ? QString() : reading.error().message;
        };
        QCOMPARE(refusal("10000 x Knights"), "");
        VERIFY_CONTAINS(refusal("1 x Archers\n10000 x Knights"),
                        "Line 2: The army passes the limit of 10000 units");
        VERIFY_CONTAINS(refusal("999999999 x Knights"), "10000");
        VERIFY_CONTAINS(refusal("Knights x 99999999999999999999999"), "10000");
        VERIFY_CONTAINS(refusal(QString("a\n").repeated(50'001)), "50000 lines");
        VERIFY_CONTAINS(refusal(QString(100'001, 'a')), "100000 characters");
        const QString words = QString("word ").repeated(10'000) + '\n';
        VERIFY_CONTAINS(refusal(words.repeated(51)), "500000 words");
        VERIFY_CONTAINS(refusal(QString("1 x zz (note: \"" + words.trimmed() + "\")\n").repeated(51)),
                        "500000 words");
        QCOMPARE(refusal("Army: A\n" + QString("Notes: " + words).repeated(51)), "");
        VERIFY_CONTAINS(refusal(QString("Army: A\n10000 x Knights\n").repeated(11)), "100000 units");
    }

    void readsWhatIsTypedInTheEditor()
    {
        const Army army = exampleArmy("midlish");
        const UnitPhrase levy = readUnitPhrases("3 levy inf", army).value().at(0);
        QCOMPARE(levy.count, 3);
        QCOMPARE(levy.entry, (Entry{.type = TypeId("infantry"), .quality = TagId("levy")}));
        const UnitPhrase guard = readUnitPhrases("Royal Guard - knights (elite)", army).value().at(0);
        QCOMPARE(guard.entry,
                 (Entry{.type = TypeId("knights"), .name = "Royal Guard", .quality = TagId("elite")}));
        QCOMPARE(readUnitPhrases("30 spea", army).value().at(0).entry.type.text(), "spearmen");
        QCOMPARE(readUnitPhrases("3 knights, 2 bows and a gun", army).value().size(), 3);
        VERIFY_CONTAINS(readUnitPhrases("2 lobsters", army).error().message, "lobsters");
        QVERIFY(!readUnitPhrases("0 knights", army));
        QVERIFY(!readUnitPhrases("", army));
    }
};

VAWARD_TEST(ListReaderTest)
#include "ListReaderTest.moc"
