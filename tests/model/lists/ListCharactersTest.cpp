#include "model/army/ArmyTroops.h"
#include "model/exchange/Import.h"
#include "model/lists/addition/Addition.h"
#include "tests/model/lists/ListSummary.h"
#include "tests/support/TestProgram.h"

#include <QStringList>
#include <QTest>

using namespace vaward;

namespace {

/// "Olaf/hero/3": his name, rank and unit.
QString castOf(const Army &army)
{
    QStringList cast;
    for (const Character &each : army.characters)
        cast.append(each.name + '/' + rankOf(army, each).text() + '/' + QString::number(each.unit.value()));
    return cast.join("; ");
}

Army armyTyped(const QString &text, const QString &rules, const Meanings &meanings = {})
{
    return importText(text, underRules(rules, meanings)).value().armies().value(0);
}

} // namespace

class ListCharactersTest : public QObject
{
    Q_OBJECT

private slots:
    void readsRanksAndUnits_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *rules, const char *text, const char *expected) {
            QTest::newRow(text) << rules << expected;
        };
        const char *dark = "ohw-dark-ages";
        row(dark, "The English under Ealdorman Byrhtnoth (leader)|3 fyrd", "Ealdorman Byrhtnoth/leader/0");
        row(dark, "Olaf Tryggvason (hero) with the huscarls|3 fyrd|2 huscarls", "Olaf Tryggvason/hero/4");
        row(dark,
            "Raven banner, with Olaf|Olaf Tryggvason (hero) - attached to the Bondi|1 fyrd|2 Bondi (warband)",
            "Raven banner/banner/2; Olaf Tryggvason/hero/2");
        row(dark, "1 infantry|1 infantry (elite)|Ulf, hero, joins the elite infantry", "Ulf/hero/2");
        row(dark, "2 fyrd|1 cavalry|Leader: Athelstan (with the horsemen)", "Athelstan/leader/3");
        row(dark, "2 fyrd|1 cavalry led by Bishop Odo", "Bishop Odo/priest/3");
        row(dark, "2 fyrd|2 cavalry (Arthur, hero)|1 warband with Ulf (priest)",
            "Arthur/hero/3; Ulf/priest/5");
        row(dark, "English under King Harold|2 fyrd|2 huscarls, with King Harold", "King Harold/leader/3");
        row(dark, "Hird|Huscarls (elite) with Ragnar (hero)|Berserkers, with banner",
            "Ragnar/hero/2; banner/banner/3");
        row(dark, "2 fyrd|2 lobsters with Ulf (hero)", "Ulf/hero/0");
        row(dark, "2 fyrd|Ubba (hero) with 2 warband", "Ubba/hero/3");
        row(dark, "2 fyrd|3 warband, one with a hero", "hero/hero/3");
        row(dark, "Ubba (hero, with the warband) with a banner|2 fyrd|2 warband",
            "Ubba/hero/3; banner/banner/3");
        row("hosts-2015", "General: Ann|Zed (wizard) with a staff|2 bows|1 knights with the general",
            "Ann//3; Zed//0");
        row(dark, "2 fyrd|Rene\u0301-Luc (hero)", "Rene\u0301-Luc/hero/0");
        row("morschauser", "6 bills|5 knights|Commander with the knights", "Commander/commander/7");
        row("hosts-2015", "2 bows|3 Wolf riders (light cavalry)|Grishnak (general) with the wolf riders",
            "Grishnak//3");
        row("hosts-2015", "General: Duke Aldric, with the knights|2 bows|2 knights", "Duke Aldric//3");
        row("hosts-2015", "Character: Kay with the bows|2 knights|2 bows", "Kay//3");
        row("hosts-2015", "Character: \"Kay with the bows\"|2 bows", "Kay with the bows//0");
        row("morschauser", "2 bows|Sir John Talbot (C-in-C) with 1 knights", "Sir John Talbot/commander/3");
        row("hosts-2015", "2 bows led by Sir Hugh", "Sir Hugh//0");
        row("hosts-2012", "Romans under Sulla (general)|6 legions", "Sulla//0");
        row("ohw-pike-shot", "Scots|Marquis of Montrose - good|2 foot", "Marquis of Montrose/good/0");
        row("ohw-pike-shot", "Parliament under Essex, poor commander|4 foot", "Essex/poor/0");
        row("ohw-pike-shot", "Swedes (Gustavus Adolphus, -1)|4 foot", "Gustavus Adolphus/poor/0");
    }

    void readsRanksAndUnits()
    {
        QFETCH(QString, rules);
        QFETCH(QString, expected);
        QCOMPARE(castOf(armyTyped(QString(QTest::currentDataTag()).replace('|', '\n'), rules)), expected);
    }

    void theReviewShowsWhatWasReadOfHim()
    {
        const auto made = [](const QString &text, const QString &rules) {
            return importText(text, underRules(rules)).value().lines.at(0).made;
        };
        QCOMPARE(made("Olaf (hero) with the huscarls\n2 huscarls", "ohw-dark-ages"),
                 "Personality: Olaf (Hero · with the huscarls)");
        QCOMPARE(made("Lord Brooke (+1 commander)\n2 foot", "ohw-pike-shot"),
                 "Commander: Lord Brooke (general · Good)");
    }

    void readsTraitsInPlayersWords()
    {
        const auto entry = [](const QString &text, const QString &rules) {
            return armyTyped(text, rules).entries.value(0);
        };
        const Entry huscarls = entry("2 x Huscarls (infantry, throwing axes)", "ohw-dark-ages");
        QCOMPARE(huscarls.traits, QList{TagId("throwing")});
        QCOMPARE(huscarls.notes, "");
        QCOMPARE(entry("2 warband with throwing knives", "ohw-dark-ages").traits, QList{TagId("throwing")});
        QCOMPARE(entry("1 Companions (long lances)", "hosts-2012").traits, QList{TagId("lancers")});
        QCOMPARE(entry("2 archers with large pavises", "hosts-2015").traits, QList{TagId("pavises")});
        for (const char *denied :
             {"2 archers (no pavises)", "2 archers without pavises", "2 archers (lost pavises)"})
            QCOMPARE(entry(denied, "hosts-2015").traits, QList<TagId>());
        QCOMPARE(entry("4 armoured infantry", "hosts-2015").notes, "armoured");
        QCOMPARE(entry("2 legionaries, armoured swordsmen", "hosts-2012").traits,
                 (QList{TagId("armoured"), TagId("swordsmen")}));
        for (const char *lancers : {"1 Thessalian lancers", "1 light cavalry, lancers", "1 light lancers"})
            QCOMPARE(entry(lancers, "hosts-2012").traits, QList{TagId("lancers")});
    }

    void anAnsweredPhraseKeepsItsTraitsAndQuality()
    {
        const Entry entry =
            armyTyped("1 veteran winged monkeys", "hosts-2015", {{"veteran winged monkeys", "cavalry"}})
                .entries.value(0);
        QCOMPARE(entry.traits, QList{TagId("flyer")});
        QCOMPARE(entry.quality, TagId("elite"));
    }

    void aHeroIsNoGeneral()
    {
        const Army army = armyTyped("2 knights with a hero\n1 bows (wizard)", "hosts-2015");
        QCOMPARE(army.characters.size(), 2);
        QVERIFY(!army.general());
    }

    void keepsAnAnsweredWordAsTheName()
    {
        const Meanings answers{{"mounted thegns", "cavalry"}, {"bows", "skirmishers"}};
        const Army army =
            armyTyped("1 elite Mounted thegns\n2 bows\n1 x Guard - mounted thegns\n3 units Welsh spearmen",
                      "ohw-dark-ages", answers);
        QStringList names;
        for (const Entry &entry : army.entries)
            names.append(entry.name);
        QCOMPARE(names, (QStringList{"Mounted thegns", "", "Guard", "Welsh spearmen"}));
    }

    void theEditorShowsWhoseFiguresHeTakes()
    {
        const Army army = armyTyped("2 spearmen", "hosts-2015");
        const Addition knight = readAddition("The Black Knight (hero)", army).value();
        QCOMPARE(knight.army.unitCount(), 2);
        QCOMPARE(knight.army.characters.at(0).name, "The Black Knight");
        VERIFY_CONTAINS(knight.descriptions.at(0), "as Knights");
        VERIFY_CONTAINS(readAddition("Zed (wizard)", army).value().descriptions.at(0), "as Spearmen");
    }

    void theEditorReadsAsAListIsRead()
    {
        const Army army = armyTyped("2 fyrd\n1 cavalry", "ohw-dark-ages");
        const auto cast = [&](const QString &text) {
            const Result<Addition> addition = readAddition(text, army);
            return addition ? castOf(addition->army) : addition.error().message;
        };
        QCOMPARE(cast("Olaf Tryggvason (hero)"), "Olaf Tryggvason/hero/1");
        QCOMPARE(cast("Raven banner with the cavalry"), "Raven banner/banner/3");
        QCOMPARE(cast("2 warband (one with a hero)"), "hero/hero/4");
        QCOMPARE(cast("Ubba (hero) with 2 warband"), "Ubba/hero/4");
        QCOMPARE(cast("Bishop Odo"), "Bishop Odo/priest/1");
        VERIFY_CONTAINS(cast("Olaf (hero) with the warband"), "not clear which unit");
        VERIFY_CONTAINS(cast("Olaf (hero) with unit 9"), "not clear which unit");
        VERIFY_CONTAINS(cast("Danes under Olaf (hero)"), "Only units and characters");
        VERIFY_CONTAINS(cast("a hero and 2 lobsters"), "lobsters");

        const Addition answered = readAddition("2 Lobsters", army, {}, {{"lobsters", "cavalry"}}).value();
        QCOMPARE(answered.descriptions, QStringList{"2 × Lobsters (Cavalry)"});
        QCOMPARE(answered.army.unitCount(), 5);
    }
};

VAWARD_TEST(ListCharactersTest)
#include "ListCharactersTest.moc"
