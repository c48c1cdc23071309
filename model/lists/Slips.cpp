#include "model/lists/Slips.h"

namespace vaward::lists {
namespace {

/// A short word with one letter changed is as likely another word: "Greek" is not "green".
bool mayBeAnotherWord(const QString &key, const QString &stem)
{
    return key.size() <= 5 && key.size() == stem.size() && !std::ranges::is_permutation(key, stem);
}

} // namespace

QString Slip::mend(QString text) const
{
    QString word = typed.isUpper() ? meant.toUpper() : meant;
    if (typed.front().isUpper())
        word.front() = word.front().toUpper();
    const qsizetype place = text.indexOf(typed);
    return place < 0 ? text : text.replace(place, typed.size(), word);
}

QList<Slip> correctSlips(QList<TroopPart> &parts, const Vocabulary &vocabulary, int shortestStart,
                         bool readable)
{
    QList<Slip> slips;
    for (TroopPart &part : parts) {
        for (Token &token : part.tokens) {
            if (!token.is(Token::Kind::Word) || token.term || token.roles || token.isPossessive())
                continue;
            const QString meant = vocabulary.corrected(token, shortestStart);
            const QString stem = keyOf(meant);
            if (stem.isEmpty() || (readable && mayBeAnotherWord(token.key, stem)))
                continue;
            slips.append({token.text.toString(), meant, stem.startsWith(token.key)});
            token.key = stem;
        }
        part.tokens = vocabulary.withTerms(part.tokens);
    }
    return slips;
}

} // namespace vaward::lists
