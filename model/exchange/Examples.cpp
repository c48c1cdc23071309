#include "model/exchange/Examples.h"

#include "model/exchange/Import.h"

#include <QDir>

namespace vaward {

QList<Document> exampleDocuments()
{
    QList<Document> documents;
    for (const QFileInfo &file : QDir(":/examples").entryInfoList(QDir::Files, QDir::Name)) {
        if (file.suffix() == u"txt")
            documents.append(exampleArmy(file.completeBaseName()));
        else
            documents += importFile(file.filePath()).value().documents;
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
