#include "rules/set/BuiltInRules.h"
#include "tests/forms/paper/PackReading.h"

using namespace vaward;
using namespace vaward::paper;

class ReferenceSheetTest : public QObject
{
    Q_OBJECT

    static QString referenceText(const QList<Document> &documents, const Options &options = {})
    {
        return packText(documents, {.sheets = {Sheet::Reference}, .options = options});
    }

    static Army armyOf(const QString &rules, const QString &name, const QStringList &types)
    {
        Army army{.name = name, .rules = samples::builtIn(rules)};
        for (const QString &type : types)
            army.addUnits({.type = TypeId(type)}, 2);
        return army;
    }

    static RuleSet versionOf(const QString &id)
    {
        RuleSet rules = *samples::builtIn(id);
        rules.basedOn = std::exchange(rules.id, newDocumentId());
        rules.name = {"Club rules"};
        return rules;
    }

private slots:
    void saysHowFarModifiersTakeTheNumberToHit()
    {
        for (const char *id : {"morschauser", "hosts-2012"}) {
            const Pages pages = packOf({samples::builtIn(id)}, {.sheets = {Sheet::Reference}})->pages;
            VERIFY_CONTAINS(pages.first().words().simplified(), "no lower than 1 and no higher than 6");
        }
    }

    void everyRuleSetFitsOneSheetWithAllItsRules()
    {
        for (const SharedRules &rules : allBuiltInRules()) {
            Options all;
            for (const Option &option : rules->options)
                all.append(option.id);
            for (const PaperSize paper : {PaperSize::A4, PaperSize::Letter}) {
                const PackOptions options{.sheets = {Sheet::Reference}, .paper = paper, .options = all};
                const Pack pack =
                    *packOf({samples::variedArmy(rules, "Red", 100), samples::variedArmy(rules, "Blue", 35)},
                            options);
                QVERIFY(pack.pages.size() <= 2);
                VERIFY_CONTAINS(pack.pages.first().words() + pack.pages.last().words(), "Who needs what");

                const PdfReader pdf(packPdf({rules}, options));
                QVERIFY(pdf.pages().size() <= 2);
                QString text;
                for (const PdfReader::Page &page : pdf.pages())
                    text += wordsWithin(page, {{}, page.size - QSizeF(0, 15.5)}) + ' ';
                const auto check = [&](const auto &parts) {
                    for (const auto &part : parts)
                        VERIFY_CONTAINS(text, rules->prose(part.text));
                };
                check(rules->phases);
                check(rules->routines);
                check(rules->passages);
                check(rules->terrain);
                check(rules->spells);
                check(std::array{rules->breakRule});
                for (const Tag::Kind kind :
                     {Tag::Kind::Quality, Tag::Kind::Trait, Tag::Kind::Ability, Tag::Kind::Rank})
                    check(rules->tagsOf(kind));
                for (const UnitType &type : rules->types)
                    VERIFY_CONTAINS(text, type.name.shown());
                // A ruling may bear only on the game without an option.
                const QString either = text + referenceText({rules});
                for (const Ruling &ruling : rules->rulings)
                    VERIFY_CONTAINS(either, rules->prose(ruling.reading));
                VERIFY_CONTAINS(text, rules->credits.shown());
            }
        }
    }

    void onlyTonightsOptionsAreGiven()
    {
        const SharedRules rules = samples::builtIn("ohw-dark-ages");
        const QString bare = referenceText({rules});
        for (const char *word : {"initiative", "ammunition", "rear shot", "routs", "the option"})
            QVERIFY2(!bare.contains(word, Qt::CaseInsensitive), word);
        const QString text = referenceText({rules}, {OptionId("initiative"), OptionId("variable-moves")});
        VERIFY_CONTAINS(text, "the holder adding 3");
        VERIFY_CONTAINS(text, "2d6+2");
        QVERIFY(!text.contains("Parting blow"));
    }

    void withArmiesItHasOnlyTheirTypes()
    {
        Army red = armyOf("hosts-2015", "Red", {"knights"});
        red.addCharacter({.name = "Earl", .type = TypeId("knights")});
        const QString text = referenceText({red, armyOf("hosts-2015", "Blue", {"archers"})});
        QVERIFY(!text.contains("‡"));
        VERIFY_CONTAINS(text, "Knights 12\" – 5/3 6 4");
        for (const char *word : {"Spearmen", "Great Beasts", "Artillery never", "Frenzy", "Pavises"})
            QVERIFY2(!text.contains(word), word);
    }

    void secretTroopsBringInNoTraitThatNobodyHas()
    {
        const QString text = referenceText({samples::ambush(3)});
        for (const char *word : {"Pavises", "Horse archers", "Flyer", "Artillery is", "Fording"})
            QVERIFY2(!text.contains(word), word);
        VERIFY_CONTAINS(text, "In woods");
    }

    void anOwnTypeIsMarkedOnce()
    {
        Army army = armyOf("hosts-2015", "Red", {});
        army.ownTypes.append(
            {.id = TypeId("trolls"), .name = {"Trolls"}, .figures = army.rules->types.first().figures});
        army.addUnits({.type = TypeId("trolls")}, 1);
        for (const Sheet sheet : {Sheet::Roster, Sheet::Quick, Sheet::Reference}) {
            const QString text = packText({army}, {.sheets = {sheet}}).remove(' ');
            VERIFY_CONTAINS(text, "Trolls‡");
            // The other is in the legend.
            QCOMPARE(text.count("‡"), 2);
        }
    }

    void itSaysWhoNeedsWhat()
    {
        const QString hosts = referenceText({armyOf("hosts-2015", "Red", {"knights", "infantry"}),
                                             armyOf("hosts-2015", "Blue", {"archers"})});
        VERIFY_CONTAINS(hosts, "A · Red Rolls against: Archers Melee Any unit 3+");
        VERIFY_CONTAINS(hosts,
                        "B · Blue Rolls against: Knights Infantry Melee Archers 5+ 4+ Shooting Archers 6 5+");
        const QString ages = referenceText({armyOf("ohw-dark-ages", "Red", {"warband"}),
                                            armyOf("ohw-dark-ages", "Blue", {"infantry", "cavalry"})});
        VERIFY_CONTAINS(ages, "Melee Warband d6+2, halved d6+2");
        const QString pikes = referenceText({armyOf("ohw-pike-shot", "Red", {"gallopers"}),
                                             armyOf("ohw-pike-shot", "Blue", {"pike-and-shot"})});
        VERIFY_CONTAINS(pikes, "Melee Gallopers 3 dice, 4+ save 4+");
    }

    void houseRulesAreMarkedAndListed()
    {
        RuleSet rules = versionOf("hosts-2015");
        QVERIFY(!countedPackOf({SharedRules(rules)}, {})->paperAdded.contains(Sheet::Differences));
        rules.types.first().figures[Figure::Move] = 15;
        rules.passages.append({Passage::Topic::Other, {"Tea"}, {"Play stops at four."}});
        const QString text = referenceText({SharedRules(rules)});
        VERIFY_CONTAINS(QString(text).remove(' '), "Knights15\"‡");
        VERIFY_CONTAINS(text, "Play stops at four.‡");
        const QString list = packText({SharedRules(rules)}, {.sheets = {Sheet::Differences}});
        VERIFY_CONTAINS(list, "What differs from Gathering of Hosts 2015");
        VERIFY_CONTAINS(list, "Move: 15\" (was 12\")");
    }

    void textsThatMayBeUntrueAreNamedBeforePrinting()
    {
        RuleSet rules = versionOf("ohw-pike-shot");
        QVERIFY(packOf({SharedRules(rules)}, {.sheets = {Sheet::Reference}})->warnings.isEmpty());
        rules.modifiers.removeIf([](const Modifier &row) { return row.slot == Slot::Save; });
        VERIFY_CONTAINS(packOf({SharedRules(rules)}, {.sheets = {Sheet::Reference}})->warnings.join(' '),
                        "Pike and Shot: its text names “save”");
    }

    void rulesTooLongForOneSheetLoseNothingAndWarn()
    {
        RuleSet rules = versionOf("morschauser");
        for (int at = 0; at < 120; ++at)
            rules.passages.append(
                {Passage::Topic::Other, {QString("Rule%1").arg(at)}, {QString("More words. ").repeated(25)}});
        const Pack pack = *packOf({SharedRules(rules)}, {.sheets = {Sheet::Reference}});
        VERIFY_CONTAINS(pack.warnings.join(' '), "do not fit on one sheet");
        VERIFY_CONTAINS(pack.pages.last().words(), "Rule119.");
    }
};

VAWARD_TEST(ReferenceSheetTest)
#include "ReferenceSheetTest.moc"
