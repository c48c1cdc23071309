#include "tests/support/PaperSamples.h"

#include "model/scenario/ScenarioEdits.h"
#include "rules/set/BuiltInRules.h"

namespace vaward::samples {

SharedRules builtIn(const QString &id)
{
    return builtInRules(DocumentId(id)).value();
}

Army variedArmy(const SharedRules &rules, const QString &name, int units, bool wordy)
{
    Army army{.id = newDocumentId(), .name = name, .rules = rules};
    const QList<Tag> qualities = rules->tagsOf(Tag::Kind::Quality);
    const QList<Tag> abilities = rules->tagsOf(Tag::Kind::Ability);
    for (int at = 0; at < units; ++at) {
        if (at % 9 == 0)
            army.addDivision(QString("%1 Wing %2").arg(name).arg(at / 9 + 1));
        const UnitType &type = rules->types[at % rules->types.size()];
        const QString word = name + QString::number(at + 1);
        const QString middle = QString(" Company").repeated(wordy && at % 4 == 0 ? 14 : 1);
        Entry entry{.division = army.divisions.last().id,
                    .type = type.id,
                    .name = word + middle + ' ' + word + "end"};
        if (at % 3 == 0 && !qualities.isEmpty())
            entry.quality = qualities[at / 3 % qualities.size()].id;
        QList<Tag> traits = rules->tagsOf(Tag::Kind::Trait);
        traits.removeIf([&](const Tag &trait) { return !mayHave(type, trait); });
        if (at % 4 == 2 && !traits.isEmpty())
            entry.traits.append(traits[at / 4 % traits.size()].id);
        army.addUnits(entry, 1);
        if (at % 9 != 0)
            continue;
        Character commander{.name = "Captain of " + word,
                            .division = entry.division,
                            .general = at == 0,
                            .type = type.id,
                            .unit = army.highestNumber()};
        if (!abilities.isEmpty())
            commander.abilities.append(abilities[at / 9 % abilities.size()].id);
        army.divisions.last().commander = army.addCharacter(commander);
    }
    return army;
}

void addArchmage(Army &army)
{
    Character mage{.name = "Æthelflæd the Unready, Archmage of Łódź and Keeper of the Nine Towers of Midland",
                   .division = army.divisions.first().id,
                   .type = army.rules->types.first().id,
                   .monster = army.rules->types.last().id};
    for (const Spell &spell : army.rules->spells)
        mage.spells.append(spell.id);
    for (const Tag &ability : army.rules->tagsOf(Tag::Kind::Ability))
        mage.abilities.append(ability.id);
    army.addCharacter(mage);
}

Scenario ambush(int units)
{
    const SharedRules rules = builtIn("hosts-2015");
    Army blue = variedArmy(rules, "Blue", units);
    addArchmage(blue);
    Army red = variedArmy(rules, "Red", units);
    red.ownTypes.append(
        {.id = TypeId("trolls"), .name = {"Bsecret Trolls"}, .figures = rules->types.first().figures});
    const DivisionId hidden = red.addDivision("Bsecret Wing");
    red.addUnits({.division = hidden, .type = TypeId("trolls")}, 2);
    red.divisions.last().commander =
        red.addCharacter({.name = "Bsecret Chief", .division = hidden, .type = TypeId("knights")});
    red.notes = "Bsecret plans";

    Scenario scenario = scenarioOf(blue, red);
    scenario.name = "The Ambush";
    scenario.turnLimit = 12;
    scenario.briefing = "A column crosses the valley at dusk.";
    scenario.a.briefing = "Asecret orders: reach the mill.";
    scenario.b.briefing = "Bsecret orders: wait in the wood.";
    const Selection trolls{scenario.b.forces.first().id, {hidden}};
    scenario.reinforcements = {{.id = ReinforcementId(1),
                                .troops = trolls,
                                .edge = Edge::North,
                                .entryPoint = "Bsecret path",
                                .secret = true}};
    scenario.specialRules = {{.name = "Bsecret rage", .troops = {trolls}},
                             {.name = "Dusk", .text = "Nobody shoots after turn 10."}};
    scenario.objectives = {{.id = ObjectiveId(1), .name = "The mill", .morale = 2}};
    using Kind = Feature::Kind;
    addFeature(
        scenario,
        {.terrain = Terrain::Wood, .points = {{8, 6}, {22, 5}, {24, 16}, {10, 18}}, .text = "Darkwood"});
    addFeature(scenario, {.kind = Kind::Objective, .points = {{36, 24}}, .objective = ObjectiveId(1)});
    addFeature(scenario, {.kind = Kind::Block, .points = {{40, 6}, {56, 6}}, .troops = trolls});
    addFeature(
        scenario,
        {.kind = Kind::Label, .points = {{20, 40}}, .text = "Asecret", .side = SideId::A, .secret = true});
    addFeature(scenario, {.terrain = Terrain::Marsh,
                          .points = {{50, 30}, {64, 30}, {64, 42}, {50, 42}},
                          .text = "Hsecret",
                          .secret = true});
    return scenario;
}

} // namespace vaward::samples
