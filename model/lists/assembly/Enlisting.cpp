#include "model/lists/assembly/Enlisting.h"

#include "model/army/ArmyText.h"
#include "model/army/ArmyTroops.h"
#include "model/lists/ListLimits.h"
#include "model/lists/plain/OwnParts.h"
#include "rules/base/Tr.h"

namespace vaward::lists {

void joinEntry(Character &character, const Entry &entry, const CharacterRules &rules)
{
    if (rules.attachment != CharacterRules::Attachment::None)
        character.unit = entry.numbers.first();
    character.integral = rules.attachment == CharacterRules::Attachment::Either;
    if (rules.figures && !character.type)
        character.type = entry.type;
}

QStringList keepUnknownWords(CharacterDraft &draft, Army &army)
{
    Character &character = draft.character;
    QStringList doubts;
    for (const QString &detail : std::as_const(draft.unknownDetails)) {
        if (!detail.isEmpty())
            character.notes += (character.notes.isEmpty() ? "" : "\n") + detail;
        doubts.append(Tr::tr("“%1” is kept as a note.").arg(detail));
    }
    for (const QString &name : std::as_const(draft.unknownSpells)) {
        const SpellId spell(idFromName(name));
        if (!army.spell(spell) && army.ownSpells.size() < limits::ownParts) {
            army.ownSpells.append({.id = spell, .name = {name}});
            doubts.append(Tr::tr("“%1” is kept as a spell of the army’s own.").arg(name));
        }
        character.spells.append(spell);
    }
    return doubts;
}

QString characterAsRead(const Army &army, const Character &character, const QString &unitName)
{
    const TypeId figures = character.type || !army.characters.isEmpty() ? typeOf(army, character) : TypeId();
    const QString details = dotted({characterDetails(army, character),
                                    figures ? Tr::tr("as %1").arg(typeName(army, figures)) : QString(),
                                    unitName.isEmpty() ? QString() : Tr::tr("with %1").arg(unitName)});
    return character.name + (details.isEmpty() ? QString() : " (" + details + ')');
}

QString noSuchUnit(const CharacterDraft &draft)
{
    return Tr::tr("%1 is with “%2”, but it is not clear which unit that is.")
        .arg(draft.character.name, draft.unitName);
}

} // namespace vaward::lists
