#include "model/army/Findings.h"

#include "model/army/ArmyParts.h"
#include "model/army/CharacterEdits.h"
#include "rules/set/BuiltInRules.h"
#include "tests/support/TestProgram.h"

using namespace vaward;

namespace {

using Spoiler = std::function<void(Army &)>;

/// Six units and a general: nothing is irregular under any of the built-in rules.
Army regularArmy(const QString &rules)
{
    Army army{.id = newDocumentId(), .name = "Regulars", .rules = *builtInRules(DocumentId(rules))};
    const DivisionId division = usesDivisions(army) ? army.addDivision("Vaward") : DivisionId();
    army.addUnits({.division = division, .type = army.rules->types.first().id}, 6);
    enlistCharacter(army, division);
    return army;
}

QStringList codesFound(const Army &army)
{
    QStringList codes;
    for (const Finding &finding : findingsOf(army))
        codes.append(finding.code);
    return codes;
}

void addRivalGeneral(Army &army)
{
    army.addCharacter(army.characters.first());
}

Spoiler withSpells(const QList<SpellId> &spells)
{
    return [=](Army &army) { army.characters.first().spells = spells; };
}

Spoiler withTrait(const char *trait)
{
    return [=](Army &army) { army.entries.first().traits = {TagId(trait)}; };
}

Spoiler withUnits(int units)
{
    return [=](Army &army) {
        const Entry entry = army.entries.takeFirst();
        army.addUnits(entry, units);
    };
}

} // namespace

class FindingsTest : public QObject
{
    Q_OBJECT

private slots:
    void aRegularArmyHasNone()
    {
        for (const DocumentId &id : builtInRuleIds())
            QCOMPARE(codesFound(regularArmy(id.text())), QStringList());
    }

    void eachCheckFindsItsFault_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("code");
        QTest::addColumn<Level>("level");
        QTest::addColumn<bool>("fixable");
        QTest::addColumn<Spoiler>("spoil");
        int rows = 0;
        const auto row = [&](const QString &rules, const QString &code, Level level, bool fixable,
                             const Spoiler &spoil) {
            QTest::addRow("%d %s %s", ++rows, qPrintable(rules), qPrintable(code))
                << rules << code << level << fixable << spoil;
        };
        using enum Level;
        for (const DocumentId &id : builtInRuleIds())
            row(id.text(), "empty-army", Error, false, [](Army &army) { army.entries.clear(); });
        for (const char *rules : {"hosts-2015", "hosts-2012", "morschauser", "ohw-pike-shot"})
            row(rules, "no-general", Warning, true, [](Army &army) { army.characters.clear(); });
        for (const char *rules : {"hosts-2015", "hosts-2012", "ohw-pike-shot"})
            row(rules, "two-generals", Error, true, addRivalGeneral);
        for (const char *rules : {"hosts-2015", "morschauser"}) {
            row(rules, "integral-without-unit", Error, true, [](Army &army) {
                army.characters.first().integral = true;
                army.characters.first().unit = UnitNumber(9);
            });
        }
        row("hosts-2012", "trait-not-allowed", Error, true, withTrait("scythed"));

        const QString hosts = "hosts-2015";
        row(hosts, "trait-not-allowed", Error, true, withTrait("pavises"));
        row(hosts, "division-size", Warning, false, withUnits(5));
        row(hosts, "division-size", Warning, false, withUnits(13));
        row(hosts, "no-commander", Warning, true, [](Army &army) { army.divisions.first().commander = {}; });
        row(hosts, "no-division", Warning, true,
            [](Army &army) { army.addUnits({.type = TypeId("archers")}, 1); });
        row(hosts, "character-strength", Warning, true,
            [](Army &army) { army.characters.first().strength = 3; });
        row(hosts, "repeated-spell", Warning, true, withSpells({SpellId("heal"), SpellId("heal")}));
        row(hosts, "summon-without-monster", Error, false, withSpells({SpellId("summon")}));
        row(hosts, "two-commands", Error, true, [](Army &army) {
            army.addDivision("Rearward");
            army.divisions.last().commander = army.characters.first().id;
        });
        row(hosts, "unexplained", Error, false, [](Army &army) {
            army.ownAbilities.append({TagId("luck"), "Luck"});
            army.characters.first().abilities = {TagId("luck")};
        });
        row(hosts, "unexplained", Error, false, [](Army &army) {
            army.ownSpells.append({.id = SpellId("fog"), .name = {"Fog"}});
            army.characters.first().spells = {SpellId("fog")};
        });

        const QString darkAges = "ohw-dark-ages";
        row(darkAges, "army-size", Note, false, withUnits(5));
        row(darkAges, "banner-alone", Error, false,
            [](Army &army) { army.characters.first().rank = TagId("banner"); });
        row(darkAges, "too-many-personalities", Error, true, [](Army &army) {
            enlistCharacter(army);
            enlistCharacter(army);
        });
    }

    void eachCheckFindsItsFault()
    {
        QFETCH(QString, rules);
        QFETCH(QString, code);
        QFETCH(Level, level);
        QFETCH(bool, fixable);
        QFETCH(Spoiler, spoil);
        Army army = regularArmy(rules);
        spoil(army);

        const QList<Finding> findings = findingsOf(army);
        const auto found = std::ranges::find(findings, code, &Finding::code);
        QVERIFY2(found != findings.end(), qPrintable(codesFound(army).join(' ')));
        QCOMPARE(found->level, level);
        QVERIFY(found->message.endsWith('.'));
        QCOMPARE(bool(found->fix), fixable);
        if (fixable) {
            found->fix(army);
            QVERIFY(!codesFound(army).contains(code));
        }
    }

    void whatTheRulesAllowIsNotReported()
    {
        Army hosts = regularArmy("hosts-2015");
        withUnits(12)(hosts);
        withSpells({SpellId("ward"), SpellId("ward"), SpellId("summon")})(hosts);
        hosts.characters.first().monster = TypeId("great-beasts");
        hosts.characters.first().strength = 2;
        QCOMPARE(codesFound(hosts), QStringList());

        Army saxons = regularArmy("ohw-dark-ages");
        saxons.characters.first().rank = TagId("hero");
        saxons.addCharacter({.rank = TagId("banner"), .unit = saxons.characters.first().unit});
        QCOMPARE(codesFound(saxons), QStringList());
    }
};

VAWARD_TEST(FindingsTest)
#include "FindingsTest.moc"
