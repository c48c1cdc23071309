#include "model/exchange/RememberedWords.h"

#include "model/library/Library.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace vaward {
namespace {

QString wordsKey(const DocumentId &rules)
{
    return "words/" + rules.text();
}

QJsonObject storedWords(const Library &library, const DocumentId &rules)
{
    return QJsonDocument::fromJson(library.remembered(wordsKey(rules)).toUtf8()).object();
}

} // namespace

Meanings rememberedWords(const Library &library, const DocumentId &rules)
{
    Meanings meanings;
    const QJsonObject words = storedWords(library, rules);
    for (auto word = words.begin(); word != words.end(); ++word)
        meanings.insert(word.key(), word.value().toString());
    return meanings;
}

Result<> rememberWord(Library &library, const DocumentId &rules, const QString &word, const TypeId &type)
{
    QJsonObject words = storedWords(library, rules);
    if (type)
        words.insert(word.toLower(), type.text());
    else
        words.remove(word.toLower());
    return library.remember(wordsKey(rules),
                            QString::fromUtf8(QJsonDocument(words).toJson(QJsonDocument::Compact)));
}

} // namespace vaward
