#include "model/army/ArmyText.h"
#include "model/army/ArmyTroops.h"
#include "model/army/CharacterEdits.h"
#include "model/army/Inspection.h"
#include "model/army/UnitEdits.h"
#include "rules/base/Tr.h"

#include <QSet>

namespace vaward {
namespace {

void addGeneral(Army &army)
{
    enlistCharacter(army, army.divisions.isEmpty() ? DivisionId() : army.divisions.first().id);
}

void checkForGeneral(Inspection &inspection, const ArmyCheck &check)
{
    const Army &army = inspection.army;
    if (army.general() || !army.rules->characters.general)
        return;
    Finding &finding = inspection.report(check, Tr::tr("The army has no general."));
    if (army.characters.isEmpty())
        return offerFix(finding, Tr::tr("Add a general"), addGeneral);
    const Character &first = army.characters.first();
    offerFix(finding, first, Tr::tr("Make %1 the general").arg(characterTitle(army, first)),
             [](Character &fixed) { fixed.general = true; });
}

void checkRivalGenerals(Inspection &inspection, const ArmyCheck &check)
{
    const Army &army = inspection.army;
    QStringList names;
    CharacterId last;
    for (const Character &character : army.characters) {
        if (character.general) {
            names.append(characterTitle(army, character));
            last = character.id;
        }
    }
    if (names.size() < 2)
        return;
    Finding &finding =
        inspection.report(check, Tr::tr("%1 are generals; an army has only one.").arg(joinedWithAnd(names)));
    finding.character = last;
    offerFix(finding, Tr::tr("Keep %1 as the general").arg(names.first()),
             [id = army.general()->id](Army &fixed) { makeGeneral(fixed, id); });
}

void checkStrengths(Inspection &inspection, const ArmyCheck &check)
{
    for (const Character &character : inspection.army.characters) {
        const int usual = std::max(check.lowest, std::min(character.strength, check.highest));
        if (usual == character.strength)
            continue;
        const QString message =
            Tr::tr("%1 has strength %2; a character normally has %3 to %4.")
                .arg(characterTitle(inspection.army, character), QString::number(character.strength),
                     QString::number(check.lowest), QString::number(check.highest));
        offerFix(inspection.report(check, message), character, Tr::tr("Make it %1").arg(usual),
                 [usual](Character &fixed) { fixed.strength = usual; });
    }
}

void checkSpellCopies(Inspection &inspection, const ArmyCheck &check)
{
    const Army &army = inspection.army;
    for (const Character &character : army.characters) {
        for (const HeldSpell &held : heldSpells(character)) {
            const Spell *spell = army.spell(held.id);
            if (held.copies < 2 || !spell || spell->powerful)
                continue;
            const QString message =
                Tr::tr("%1 holds %2 more than once; one copy of a lesser spell serves every turn.")
                    .arg(characterTitle(army, character), spell->name.shown());
            offerFix(inspection.report(check, message), character, Tr::tr("Keep one copy"),
                     [id = held.id](Character &fixed) { setCopies(fixed, id, 1); });
        }
    }
}

void checkUnitsOfCharacters(Inspection &inspection, const ArmyCheck &check)
{
    const Army &army = inspection.army;
    if (army.rules->characters.attachment == CharacterRules::Attachment::None)
        return;
    const QSet<UnitNumber> numbers = unitNumbers(army);
    for (const Character &character : army.characters) {
        if (actsAlone(army, character) || numbers.contains(character.unit))
            continue;
        Finding &finding = inspection.report(
            check, Tr::tr("%1 must be part of a unit, and has none.").arg(characterTitle(army, character)));
        finding.character = character.id;
        if (numbers.isEmpty())
            continue;
        offerFix(finding, Tr::tr("Join a unit"), [id = character.id](Army &fixed) {
            editById(fixed.characters, id,
                     [&](Character &lone) { lone.unit = freeUnit(fixed, lone.division); });
        });
    }
}

void checkExplanations(Inspection &inspection, const ArmyCheck &check)
{
    const Army &army = inspection.army;
    for (const Character &character : army.characters) {
        const auto reportBare = [&](const QString &name) -> Finding & {
            Finding &finding = inspection.report(
                check, Tr::tr("%1 has “%2”, which is not in the rules and needs an explanation.")
                           .arg(characterTitle(army, character), name));
            finding.character = character.id;
            return finding;
        };
        for (const TagId &id : character.abilities) {
            const OwnAbility *own = findById(army.ownAbilities, id);
            if (own && own->text.trimmed().isEmpty())
                reportBare(own->name).ability = id;
        }
        for (const HeldSpell &held : heldSpells(character)) {
            const Spell *own = findById(army.ownSpells, held.id);
            if (own && own->text.source.trimmed().isEmpty())
                reportBare(own->name.shown()).spell = held.id;
        }
    }
}

void checkMonsters(Inspection &inspection, const ArmyCheck &check)
{
    const Army &army = inspection.army;
    for (const Character &character : army.characters) {
        if (!summons(army, character) || army.type(character.monster))
            continue;
        const QString message =
            Tr::tr("%1 can summon a monster, but none has been chosen.").arg(characterTitle(army, character));
        inspection.report(check, message).character = character.id;
    }
}

void checkCharacterCount(Inspection &inspection, const ArmyCheck &check)
{
    const Army &army = inspection.army;
    const int unitsEach = std::max(1, check.unitsEach);
    const int allowed = army.unitCount() / unitsEach;
    if (army.characters.size() <= allowed)
        return;
    const Character &last = army.characters.last();
    const QString message =
        Tr::tr("The army has %n {personality|personalities}; at one for every %1 whole units it may have %2.",
               nullptr, int(army.characters.size()))
            .arg(unitsEach)
            .arg(allowed);
    Finding &finding = inspection.report(check, message);
    finding.character = last.id;
    offerFix(finding, Tr::tr("Remove “%1”").arg(characterTitle(army, last)),
             [id = last.id](Army &fixed) { removeCharacter(fixed, id); });
}

void checkCompanions(Inspection &inspection, const ArmyCheck &check)
{
    const Army &army = inspection.army;
    QHash<TagId, QSet<UnitNumber>> unitsWithRank;
    QHash<TagId, const Character *> firstOfRank;
    for (const Character &character : army.characters) {
        const TagId rank = rankOf(army, character);
        unitsWithRank[rank].insert(character.unit);
        if (!firstOfRank.contains(rank))
            firstOfRank.insert(rank, &character);
    }
    for (const Character &character : army.characters) {
        const Tag *rank = army.rules->tag(rankOf(army, character));
        const auto isBeside = [&](const TagId &needed) {
            return unitsWithRank.value(needed).contains(character.unit);
        };
        if (!rank || rank->needs.isEmpty() || std::ranges::any_of(rank->needs, isBeside))
            continue;
        QStringList needs;
        const Character *companion = nullptr;
        for (const TagId &needed : rank->needs) {
            needs.append(army.rules->tagName(needed).shown());
            companion = companion ? companion : firstOfRank.value(needed);
        }
        Finding &finding =
            inspection.report(check, Tr::tr("%1 must be with the same unit as a %2.")
                                         .arg(characterTitle(army, character), joinedWithOr(needs)));
        finding.character = character.id;
        if (companion && companion->unit) {
            offerFix(finding, character, Tr::tr("Go with %1").arg(characterTitle(army, *companion)),
                     [unit = companion->unit](Character &fixed) { fixed.unit = unit; });
        }
    }
}

} // namespace

void checkCharacters(Inspection &inspection, const ArmyCheck &check)
{
    using enum ArmyCheck::Code;
    switch (check.code) {
    case NoGeneral:
        return checkForGeneral(inspection, check);
    case TwoGenerals:
        return checkRivalGenerals(inspection, check);
    case CharacterStrength:
        return checkStrengths(inspection, check);
    case RepeatedSpell:
        return checkSpellCopies(inspection, check);
    case IntegralWithoutUnit:
        return checkUnitsOfCharacters(inspection, check);
    case Unexplained:
        return checkExplanations(inspection, check);
    case SummonWithoutMonster:
        return checkMonsters(inspection, check);
    case TooManyPersonalities:
        return checkCharacterCount(inspection, check);
    case BannerAlone:
        return checkCompanions(inspection, check);
    default:
        return;
    }
}

} // namespace vaward
