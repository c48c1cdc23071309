#include "model/library/Listing.h"

#include <QSet>

namespace vaward {

QString unusedName(const QString &name, const QList<Listing> &taken)
{
    QSet<QString> names;
    for (const Listing &listing : taken)
        names.insert(listing.name.toCaseFolded());
    QString unused = name;
    for (int number = 2; names.contains(unused.toCaseFolded()); ++number)
        unused = name + " (" + QString::number(number) + ')';
    return unused;
}

Listing listingOf(const Document &document)
{
    Listing listing{idOf(document), kindOf(document), nameOf(document), rulesOf(document)->id};
    if (const auto *army = std::get_if<Army>(&document))
        listing.number = army->unitCount();
    if (const auto *game = std::get_if<Game>(&document))
        listing.number = game->turn;
    return listing;
}

QString searchKey(const QString &text)
{
    // The letters that Unicode does not take apart into a letter and an accent.
    static const QHash<QChar, QString> plain{{u'ß', "ss"}, {u'æ', "ae"}, {u'œ', "oe"}, {u'ø', "o"},
                                             {u'ł', "l"},  {u'đ', "d"},  {u'ð', "d"},  {u'þ', "th"},
                                             {u'ı', "i"},  {u'’', "'"},  {u'‘', "'"}};
    QString key;
    for (const QChar letter : text.normalized(QString::NormalizationForm_KD).toCaseFolded()) {
        if (letter.unicode() < 128)
            key += letter;
        else if (letter.category() != QChar::Mark_NonSpacing)
            key += plain.value(letter, letter);
    }
    return key;
}

QByteArray sortKey(const QString &name)
{
    const QByteArray folded = searchKey(name.left(200)).simplified().toUtf8();
    QByteArray key;
    QByteArray digits;
    for (const char letter : folded + ' ') {
        if (letter >= '0' && letter <= '9') {
            digits += letter;
            continue;
        }
        if (!digits.isEmpty())
            key += std::exchange(digits, {}).rightJustified(9, '0');
        key += letter;
    }
    return key;
}

} // namespace vaward
