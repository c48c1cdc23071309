#include "forms/scenario/ArmyChoice.h"

#include "model/library/Library.h"
#include "rules/base/Tr.h"

namespace vaward {

QList<Offer> armyOffers(Workspace &workspace, const DocumentId &rules)
{
    QHash<DocumentId, QString> ruleNames;
    for (const SharedRules &each : workspace.library().ruleSets())
        ruleNames.insert(each->id, each->name.shown());
    QList<Listing> armies = workspace.library().list(DocumentKind::Army);
    std::ranges::stable_partition(armies, [&](const Listing &army) { return army.rules == rules; });

    QList<Offer> offers;
    for (const Listing &army : std::as_const(armies)) {
        QStringList parts{army.name, Tr::tr("%n unit(s)", nullptr, army.number)};
        if (army.rules != rules && ruleNames.contains(army.rules))
            parts.append(ruleNames.value(army.rules));
        offers.append({army.id.text(), parts.join(" · ")});
    }
    return offers;
}

std::optional<Army> offeredArmy(Workspace &workspace, const QString &key)
{
    const Result<Document> document = workspace.library().load(DocumentId(key));
    if (!document)
        workspace.complain(document.error());
    const Army *army = document ? std::get_if<Army>(&*document) : nullptr;
    return army ? std::optional(*army) : std::nullopt;
}

QList<Offer> ruleSetOffers(const QList<SharedRules> &ruleSets)
{
    QList<Offer> offers;
    for (const SharedRules &rules : ruleSets)
        offers.append({rules->id.text(), rules->name.shown(), rules->description.shown()});
    return offers;
}

} // namespace vaward
