#include "forms/paper/sheets/Glossary.h"

#include "forms/paper/wording/Phrases.h"
#include "model/army/ArmyText.h"
#include "rules/wording/Meaning.h"

namespace vaward::paper {

QList<TagId> qualityAndTraitsOf(const Entry &entry)
{
    return entry.quality ? QList{entry.quality} + entry.traits : entry.traits;
}

Section glossaryOf(const Stands &stands, const DistanceStyle &distances, bool withSpells)
{
    Section glossary;
    const auto explain = [&](const QString &name, const QString &text) {
        if (!text.trimmed().isEmpty())
            glossary.add({asLead(name), text});
    };
    for (const Stand *stand : stands) {
        const Army &army = *stand->army;
        // The reference sheet has the notes of the other types.
        const UnitType &type = stand->troops.type;
        if (stand->secret || findById(army.ownTypes, type.id))
            explain(type.name.shown(), army.rules->prose(type.notes, distances));
        for (const TagId &tag : stand->character ? ranksAndAbilitiesOf(army, *stand->character)
                                                 : qualityAndTraitsOf(stand->entry))
            explain(abilityName(army, tag), tagExplanation(army, tag, distances));
        if (!stand->character || !withSpells)
            continue;
        for (const HeldSpell &held : heldSpells(*stand->character)) {
            if (const Spell *spell = army.spell(held.id))
                explain(spell->name.shown(), meaningOf(*army.rules, *spell, distances));
        }
    }
    std::ranges::stable_sort(glossary.notes, [](const Note &first, const Note &second) {
        return first.lead.localeAwareCompare(second.lead) < 0;
    });
    return glossary;
}

} // namespace vaward::paper
