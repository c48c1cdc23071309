#include "model/updates/PartsInUse.h"

#include "model/library/Library.h"
#include "rules/base/Tr.h"

namespace vaward {

QList<Army> armiesUnder(Library &library, const DocumentId &rules)
{
    QList<Army> armies;
    for (const Listing &listing : library.list(DocumentKind::Army)) {
        if (listing.rules != rules)
            continue;
        if (const Result<Document> document = library.load(listing.id))
            armies.append(std::get<Army>(*document));
    }
    return armies;
}

QList<EditorProblem> partsStillInUse(const RuleSet &rules, const QList<Army> &armies)
{
    QMap<std::pair<RuleSection, QString>, QStringList> users;
    for (const Army &army : armies) {
        const auto useType = [&](const TypeId &id) {
            if (const UnitType *type = army.rules->type(id); type && !rules.type(id))
                users[{RuleSection::Types, type->name.shown()}].append(army.name);
        };
        const auto useTags = [&](const QList<TagId> &ids) {
            for (const TagId &id : ids) {
                if (const Tag *tag = army.rules->tag(id); tag && !rules.tag(id))
                    users[{sectionOf(tag->kind), tag->name.shown()}].append(army.name);
            }
        };
        for (const Entry &entry : army.entries) {
            useType(entry.type);
            useTags(entry.traits + QList{entry.quality});
        }
        for (const Character &character : army.characters) {
            useType(character.type);
            useType(character.monster);
            useTags(character.abilities + QList{character.rank});
            for (const SpellId &id : character.spells) {
                if (const Spell *spell = army.rules->spell(id); spell && !rules.spell(id))
                    users[{RuleSection::Spells, spell->name.shown()}].append(army.name);
            }
        }
    }
    QList<EditorProblem> problems;
    for (auto part = users.begin(); part != users.end(); ++part) {
        part->removeDuplicates();
        problems.append({Level::Warning,
                         {part.key().first},
                         Tr::tr("“%1” is removed, but still used by %2. No army loses a unit by it.")
                             .arg(part.key().second, joinedWithAnd(*part))});
    }
    return problems;
}

} // namespace vaward
