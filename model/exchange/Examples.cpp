#include "model/exchange/Examples.h"

#include "model/exchange/Import.h"

#include "rules/set/BuiltInRules.h"

#include <QDir>

namespace vaward {
namespace {

/// A scenario's file has the rules as they were when it was made.
Document underPresentRules(Document document)
{
    const auto update = [](SharedRules &rules) { rules = builtInRules(rules->id).value_or(rules); };
    if (Scenario *scenario = std::get_if<Scenario>(&document)) {
        update(scenario->rules);
        for (const SideId side : {SideId::A, SideId::B}) {
            for (Force &force : scenario->side(side).forces)
                update(force.army.rules);
        }
    }
    return document;
}

} // namespace

QList<Document> exampleDocuments()
{
    QList<Document> documents;
    for (const QFileInfo &file : QDir(":/examples").entryInfoList(QDir::Files, QDir::Name)) {
        if (file.suffix() == u"txt")
            documents.append(exampleArmy(file.completeBaseName()));
        else
            std::ranges::transform(importFile(file.filePath()).value().documents,
                                   std::back_inserter(documents), underPresentRules);
    }
    return documents;
}

Army exampleArmy(const QString &name)
{
    Army army = importFile(":/examples/" + name + ".txt").value().armies().at(0);
    army.id = DocumentId("example-" + name);
    return army;
}

} // namespace vaward
