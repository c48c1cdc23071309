#include "model/army/ArmyOutline.h"

#include <QHash>

namespace vaward {

QList<OutlineGroup> outlineOf(const Army &army)
{
    QList<OutlineGroup> groups(1);
    QHash<DivisionId, qsizetype> placeOf;
    QHash<CharacterId, qsizetype> firstCommand;
    for (const Division &division : army.divisions) {
        placeOf.insert(division.id, groups.size());
        if (division.commander && !firstCommand.contains(division.commander))
            firstCommand.insert(division.commander, groups.size());
        groups.append({.division = &division});
    }
    for (const Entry &entry : army.entries) {
        OutlineGroup &group = groups[placeOf.value(entry.division)];
        group.entries.append(&entry);
        group.units += entry.count();
    }
    for (const Character &character : army.characters) {
        OutlineGroup &listed = groups[placeOf.value(character.division)];
        if (listed.division && listed.division->commander == character.id)
            listed.characters.prepend(&character);
        else if (const qsizetype command = firstCommand.value(character.id))
            groups[command].characters.prepend(&character);
        else
            listed.characters.append(&character);
    }
    if (groups.first().entries.isEmpty() && groups.first().characters.isEmpty())
        groups.removeFirst();
    return groups;
}

} // namespace vaward
