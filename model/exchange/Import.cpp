#include "model/exchange/Import.h"

#include "model/document/DocumentFile.h"
#include "model/document/Files.h"
#include "model/exchange/TextDecoding.h"
#include "model/lists/ListLimits.h"
#include "model/lists/ListReader.h"
#include "rules/base/Tr.h"

#include <QDir>

namespace vaward {
namespace {

Result<Reading> readOwnFormat(const QByteArray &bytes, const ReadOptions &options)
{
    return readDocuments(bytes).map([&](QList<Document> documents) {
        for (Document &document : documents) {
            if (Army *army = std::get_if<Army>(&document))
                army->rules = options.rules.value_or(army->rules);
            else if (Scenario *scenario = std::get_if<Scenario>(&document))
                scenario->rules = options.rules.value_or(scenario->rules);
        }
        return Reading{.documents = documents};
    });
}

} // namespace

Result<Reading> importFile(const QString &path, ReadOptions options)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return failure(bytes.error());
    const QFileInfo file(path);
    if (options.untitled.isEmpty())
        options.untitled = file.completeBaseName();
    return importBytes(*bytes, file.suffix().toLower(), options).map_error([&](const Error &error) {
        return Error{QDir::toNativeSeparators(path) + ": " + error.message};
    });
}

Result<Reading> importBytes(const QByteArray &bytes, const QString &ending, const ReadOptions &options)
{
    const Result<QString> text = decodedText(bytes);
    if (!text)
        return failure(text.error());
    if (ending == u"json" || (ending == u"vaward" && !text->startsWith(u"Army:")))
        return readOwnFormat(text->toUtf8(), options);
    return importText(*text, options);
}

Result<Reading> importText(const QString &text, const ReadOptions &options)
{
    if (text.size() > limits::fileBytes)
        return failure(Tr::tr("The text is larger than the limit of %1 MB.").arg(limits::fileBytes >> 20));
    if (QStringView(text).trimmed().startsWith(u'{'))
        return readOwnFormat(text.toUtf8(), options);
    return lists::linesOfText(text).and_then(
        [&](const lists::SourceLines &lines) { return lists::readLines(lines, options); });
}

QStringList importEndings()
{
    return {"vaward", "txt", "csv", "tsv", "xlsx", "ods", "md", "json"};
}

} // namespace vaward
