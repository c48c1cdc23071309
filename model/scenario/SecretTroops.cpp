#include "model/scenario/SecretTroops.h"

#include "model/scenario/ScenarioEdits.h"

namespace vaward {
namespace {

/// The numbers of the force's units, and whether each is secret.
QMap<UnitNumber, bool> secrecyOfUnits(const Scenario &scenario, const Force &force)
{
    QMap<UnitNumber, bool> secrecy;
    for (const Entry &entry : force.army.entries) {
        for (const UnitNumber number : entry.numbers) {
            const Reinforcement *arrival = scenario.arrivalOf(force.id, entry, number);
            secrecy.insert(number, arrival && arrival->secret);
        }
    }
    return secrecy;
}

bool isSecretCharacter(const Scenario &scenario, const Force &force, const Character &character)
{
    const Entry *unit = force.army.entryOf(character.unit);
    const Division *command = force.army.commandOf(character.id);
    const Reinforcement *arrival = scenario.arrivalOf(
        force.id, unit ? *unit : Entry{.division = command ? command->id : character.division},
        character.unit);
    return arrival && arrival->secret;
}

Army withSecretTroopsLast(const Scenario &scenario, const Force &force)
{
    const QMap<UnitNumber, bool> secrecy = secrecyOfUnits(scenario, force);
    QMap<UnitNumber, UnitNumber> renumbered;
    for (const UnitNumber number : secrecy.keys(false) + secrecy.keys(true))
        renumbered.insert(number, UnitNumber(int(renumbered.size()) + 1));
    Army army = force.army;
    std::ranges::stable_partition(
        army.characters, [&](const Character &each) { return !isSecretCharacter(scenario, force, each); });
    for (Entry &entry : army.entries) {
        for (UnitNumber &number : entry.numbers)
            number = renumbered.value(number);
    }
    for (Character &character : army.characters)
        character.unit = renumbered.value(character.unit);
    return army;
}

} // namespace

QStringList betrayingGaps(const Scenario &scenario, SideId side)
{
    if (std::ranges::none_of(scenario.reinforcements, &Reinforcement::secret))
        return {};
    QStringList gaps;
    const auto pass = [&gaps](QStringList &unseen, const QString &code, bool secret) {
        if (secret)
            unseen.append(code);
        else
            gaps += std::exchange(unseen, {});
    };
    QStringList units;
    QStringList characters;
    int serial = 0;
    for (const Force &force : scenario.side(side).forces) {
        const int offset = scenario.side(side).numberOffset(force.id);
        const QMap<UnitNumber, bool> secrecy = secrecyOfUnits(scenario, force);
        for (auto unit = secrecy.begin(); unit != secrecy.end(); ++unit)
            pass(units, unitCode(side, offset + unit.key().value()), unit.value());
        for (const Character &character : force.army.characters)
            pass(characters, letterOf(side) + QString("C%1").arg(++serial),
                 isSecretCharacter(scenario, force, character));
    }
    return gaps;
}

void numberSecretTroopsLast(Scenario &scenario, SideId side)
{
    const auto hasNoSecret = [&](const Force &force) {
        return secrecyOfUnits(scenario, force).keys(true).isEmpty();
    };
    Side ordered = scenario.side(side);
    std::ranges::stable_partition(ordered.forces, hasNoSecret);
    if (ordered.shownName() != scenario.side(side).shownName())
        ordered.name = scenario.side(side).shownName();
    scenario.side(side) = ordered;
    for (const Force &force : std::as_const(ordered.forces)) {
        if (!hasNoSecret(force))
            replaceArmy(scenario, force.id, withSecretTroopsLast(scenario, force));
    }
}

} // namespace vaward
