#include "model/army/Findings.h"
#include "rules/combat/Explanation.h"
#include "rules/dice/TableDice.h"
#include "rules/edit/ChartText.h"
#include "rules/edit/Differences.h"
#include "rules/edit/EditorProblems.h"
#include "rules/edit/ModifierDraft.h"
#include "rules/edit/PartFields.h"
#include "rules/edit/RuleEdits.h"
#include "rules/edit/RuleRemoval.h"
#include "rules/odds/Odds.h"
#include "rules/set/BuiltInRules.h"
#include "rules/set/RuleSetFile.h"
#include "rules/wording/RuleLabels.h"
#include "tests/support/TestProgram.h"

using namespace vaward;

namespace {

/// Makes a variant by the calls that the editor's forms make, and fights under it as read back from its file.
class Variant
{
public:
    using Choices = QList<std::pair<QString, QVariant>>;

    explicit Variant(const char *original)
        : m_rules(ownVersionOf(**builtInRules(DocumentId(original)), DocumentId("mine"), "Mine"))
    {}

    RulePlace find(RuleSection section, const QString &title) const
    {
        for (const RulePlace place : placesIn(m_rules, section)) {
            if (titleAt(m_rules, place) == title)
                return place;
        }
        throw std::runtime_error("Nothing is called " + title.toStdString());
    }

    RulePlace set(RulePlace place, const Choices &choices)
    {
        if (place.section != RuleSection::Modifiers && place.section != RuleSection::Saves) {
            for (const auto &[key, value] : choices)
                require(fieldsAt(m_rules, place).set(key, value));
            return place;
        }
        ModifierDraft draft(m_rules.modifiers[place.index]);
        for (const auto &[key, value] : choices)
            require(draft.set(m_rules, key, value));
        m_rules.modifiers[place.index] = draft.modifier();
        return place;
    }

    RulePlace add(RuleSection section, const QString &name, const Choices &choices = {})
    {
        return set(addItem(m_rules, section, name), choices);
    }
    void effect(RulePlace place, const Choices &choices) { set(addEffect(m_rules, place), choices); }
    void remove(RuleSection section, const QString &title) { removeItem(m_rules, find(section, title)); }

    void paste(const QString &rows)
    {
        const Result<PastedChart> pasted = pasteIntoChart(m_rules, m_rules.types, rows);
        require(pasted);
        replaceChart(m_rules, pasted->chart);
    }

    SharedRules rules() const
    {
        const Result<RuleSet> read = readRuleSet(writeRuleSet(m_rules));
        require(read);
        return SharedRules(*read);
    }

    Combat combat(CombatKind kind, const QString &attacker, const QString &defender) const
    {
        const Both<Result<Troops>> troops{parseTroops(attacker, m_rules), parseTroops(defender, m_rules)};
        require(troops.attacker);
        require(troops.defender);
        return {kind, {*troops.attacker, *troops.defender}};
    }

    /// "holds 3, destroyed 0", the attacker first. The faces must be exactly those that the combat needs.
    QString fight(const Combat &combat, const QString &faces) const
    {
        TableDice dice({.numbers = parseFaces(faces).value()});
        const CombatResult result = resolve(Rulebook(rules()), combat, dice);
        if (dice.wanted() || dice.unused() > 0)
            return "the wrong number of dice";
        const auto text = [](const Health &health) {
            return fateId(health.fate) + ' ' + QString::number(health.left);
        };
        return text(result.health.attacker) + ", " + text(result.health.defender);
    }

    QString melee(const QString &attacker, const QString &defender, const QString &faces) const
    {
        return fight(combat(CombatKind::Melee, attacker, defender), faces);
    }
    QString shot(const QString &attacker, const QString &defender, const QString &faces) const
    {
        return fight(combat(CombatKind::Shooting, attacker, defender), faces);
    }

private:
    template <class T>
    static void require(const Result<T> &result)
    {
        if (!result)
            throw std::runtime_error(result.error().message.toStdString());
    }

    RuleSet m_rules;
};

} // namespace

class VariantsTest : public QObject
{
    Q_OBJECT

private slots:
    void pikeAndShotWithThreeHitsAndNoSaves()
    {
        Variant variant("ohw-pike-shot");
        variant.paste(
            "Type\tHits\nPike and Shot\t3\nShot\t3\nGallopers\t3\nTrotters\t3\nDragoons\t3\nArtillery\t3");
        variant.set({RuleSection::Combat}, {{"shooting-target", 5}, {"melee-target", 5}});
        for (const char *save : {"small attacker", "pikes", "cover", "hill or river bank"})
            variant.set(variant.find(RuleSection::Saves, save),
                        {{"slot", "defence"}, {"change", "exactly"}, {"value", 6}});
        variant.set(variant.find(RuleSection::Modifiers, "flank or rear"),
                    {{"slot", "target"}, {"change", "set"}, {"value", 3}});

        QCOMPARE(editorProblems(*variant.rules()).size(), 0);
        QCOMPARE(variant.melee("gallopers", "shot", "4,5,6"), "holds 3, holds 1");
        QCOMPARE(variant.melee("gallopers", "pike-and-shot", "4,5,6"), "holds 3, holds 2");
        QCOMPARE(variant.melee("gallopers", "shot,flanked", "3,4,5"), "holds 3, destroyed 0");
        QCOMPARE(variant.shot("artillery", "shot,woods", "5"), "holds 3, holds 3");
        QCOMPARE(variant.shot("artillery", "shot", "5"), "holds 3, holds 2");
        const Odds odds =
            oddsOf(Rulebook(variant.rules()), variant.combat(CombatKind::Melee, "gallopers", "shot,flanked"),
                   Span::OneRound)
                .value();
        QCOMPARE(odds.chanceOf(Role::Defender, Fate::Destroyed), 8.0 / 27);
    }

    void morschauserWithSavesAndFlyers()
    {
        Variant variant("morschauser");
        variant.remove(RuleSection::Modifiers, "heavy enemy");
        variant.add(RuleSection::Saves, "armour",
                    {{"when", "melee"}, {"addCondition", {}}, {"condition0-tag0", "heavy"}});
        const RulePlace flyer = variant.add(RuleSection::Traits, "Flyer");
        variant.effect(flyer, {{"when", "always"}, {"slot", "move"}, {"change", "set"}, {"value", 8}});
        variant.effect(flyer, {{"when", "shooting"}, {"slot", "defence"}});

        QCOMPARE(editorProblems(*variant.rules()).size(), 0);
        // Three hits at the full power of 4, of which two are saved; and two hits back.
        QCOMPARE(variant.melee("medium-infantry", "heavy-infantry", "4,4,4,5, 1,2,6,6, 5,6,4"),
                 "retreats 2, holds 3");
        QCOMPARE(variant.shot("archers", "light-cavalry,flyer", "5,5,6,1"), "holds 4, holds 3");
        const Troops flying = parseTroops("light-cavalry,flyer", *variant.rules()).value();
        QCOMPARE(Rulebook(variant.rules()).profile(flying).figures[Figure::Move], 8);
    }

    void hostsWithANewTypeANewSpellAndSmallerDivisions()
    {
        Variant variant("hosts-2015");
        variant.paste("Type\tMove\tRange\tMelee\tMissile\tStrength\nOgres\t9\"\t-\t4/3\t6\t6");
        const RulePlace spell =
            variant.add(RuleSection::Spells, "Stone Skin", {{"powerful", true}, {"turns", "d3"}});
        variant.effect(spell, {{"slot", "defence"}});
        variant.set(variant.find(RuleSection::Checks, labelOf(ArmyCheck::Code::DivisionSize)),
                    {{"lowest", 4}, {"highest", 8}});

        const SharedRules rules = variant.rules();
        QCOMPARE(editorProblems(*rules).size(), 0);
        QCOMPARE(rules->spell(SpellId("stone-skin"))->turns, *Amount::parse("d3"));
        QCOMPARE(rules->spell(SpellId("stone-skin"))->tag, TagId("stone-skin"));
        QCOMPARE(variant.melee("knights", "ogres", "4,4,5,1, 1,1,1,1"), "holds 4, holds 3");
        QCOMPARE(variant.melee("knights", "ogres,stone-skin", "4,4,5,1, 1,1,1,1"), "holds 4, holds 5");
        for (const int units : {3, 4, 8, 9}) {
            Army army{.rules = rules};
            army.addUnits({.division = army.addDivision("Van"), .type = TypeId("ogres")}, units);
            QCOMPARE(std::ranges::count(findingsOf(army), "division-size", &Finding::code),
                     units < 4 || units > 8 ? 1 : 0);
        }
        QCOMPARE(differences(**originalOf(*rules), *rules).size(), 5);
    }

    void horseAndMusketCavalryFallBackUnlessTheyBreakTheTarget()
    {
        Variant variant("ohw-dark-ages");
        variant.add(RuleSection::Modifiers, "bounces",
                    {{"addCondition", {}},
                     {"condition0-tag0", "cavalry"},
                     {"addCondition", {}},
                     {"condition1-tag0", "attacker"},
                     {"slot", "fall-back"}});

        QCOMPARE(variant.melee("cavalry", "warband", "4"), "retreats 15, holds 11");
        QCOMPARE(variant.melee("cavalry", "warband,hits=11", "4"), "holds 15, destroyed 0");
        QCOMPARE(variant.melee("warband", "cavalry", "4"), "holds 15, holds 9");
        const auto oddsOver = [&](Span span, const char *defender) {
            return oddsOf(Rulebook(variant.rules()), variant.combat(CombatKind::Melee, "cavalry", defender),
                          span)
                .value();
        };
        const Odds round = oddsOver(Span::OneRound, "warband,hits=11");
        QCOMPARE(round.chanceOf(Role::Attacker, Fate::Retreats), 0.5);
        QCOMPARE(round.chanceToWin(Role::Attacker), 0.5);
        QCOMPARE(round.chanceToWin(Role::Defender), 0.0);
        QVERIFY(oddsOver(Span::ToFinish, "skirmishers").chanceToWin(Role::Attacker) > 0.9);
    }

    void theBetterOfTwoDiceAndRoundingDown()
    {
        Variant variant("ohw-dark-ages");
        variant.effect(variant.find(RuleSection::Qualities, "Elite"), {{"slot", "keep-better"}});
        variant.effect(variant.add(RuleSection::Markers, "Shaken"), {{"slot", "keep-worse"}});
        variant.add(RuleSection::Modifiers, "fractions", {{"slot", "round-down"}});

        QCOMPARE(variant.melee("cavalry,elite", "warband", "2,5"), "holds 18, holds 10");
        QCOMPARE(variant.melee("cavalry,shaken", "warband", "2,5"), "holds 15, holds 13");
        QCOMPARE(variant.melee("cavalry,elite,shaken", "warband", "2"), "holds 18, holds 13");
        QCOMPARE(variant.melee("cavalry", "infantry", "5"), "holds 15, holds 13");
        QCOMPARE(expectedHits(Rulebook(variant.rules()),
                              variant.combat(CombatKind::Melee, "cavalry,elite", "warband"))
                     ->defender,
                 161.0 / 36);
    }

    void poolsThatRollAgain()
    {
        Variant variant("ohw-pike-shot");
        variant.effect(variant.find(RuleSection::Qualities, "Elite"), {{"slot", "keep-better"}});
        variant.effect(variant.find(RuleSection::Qualities, "Raw"), {{"slot", "keep-worse"}});

        QCOMPARE(variant.melee("gallopers,elite", "shot", "1,2,6, 4,3"), "holds 6, holds 3");
        QCOMPARE(variant.melee("gallopers,raw", "shot", "1,5,6, 4,3"), "holds 4, holds 4");
        const Combat combat = variant.combat(CombatKind::Melee, "gallopers,elite", "shot");
        QCOMPARE(
            accountOf(Rulebook(variant.rules()), combat, typeNames(combat), Role::Attacker)->roll.shown(),
            "3 dice, 4+, misses rolled again");
        QCOMPARE(expectedHits(Rulebook(variant.rules()), combat)->defender, 2.25);
    }

    void oneHourPeriodsWithOtherTroopsAndNoMelee()
    {
        Variant variant("ohw-dark-ages");
        variant.paste(
            "Type\tMove\tRange\tShoot\tMelee\tHits\nTanks\t12\t12\td6+2\td6\t15\nAnti-tank Guns\t6\t12\td6-2\td6\t15");
        variant.set(variant.find(RuleSection::Types, "Tanks"), {{"tags", QStringList()}});
        variant.add(RuleSection::Modifiers, "there is no melee", {{"slot", "forbid"}});
        variant.add(RuleSection::Modifiers, "armour-piercing",
                    {{"when", "shooting"},
                     {"addCondition", {}},
                     {"condition0-tag0", "anti-tank-guns"},
                     {"addCondition", {}},
                     {"condition1-who", "enemy"},
                     {"condition1-tag0", "tanks"},
                     {"slot", "score"},
                     {"value", 4}});

        QCOMPARE(variant.shot("anti-tank-guns", "tanks", "3"), "holds 15, holds 10");
        QCOMPARE(variant.shot("anti-tank-guns", "cavalry", "3"), "holds 15, holds 14");
        QCOMPARE(variant.shot("anti-tank-guns", "tanks,woods", "3"), "holds 15, holds 12");
        QVERIFY(
            objectionTo(Rulebook(variant.rules()), variant.combat(CombatKind::Melee, "tanks", "cavalry")));
    }
};

VAWARD_TEST(VariantsTest)
#include "VariantsTest.moc"
