#include "forms/paper/output/PdfLetters.h"

#include "forms/paper/layout/Glyphs.h"

#include <QRegularExpression>
#include <QSet>

namespace vaward::paper {
namespace {

QChar letterMeant(QChar claimed, const QSet<QChar> &typed)
{
    if (claimed.unicode() < 0x80 || typed.contains(claimed))
        return claimed;
    const auto twin = std::ranges::find_if(typed, [&](QChar letter) { return shareGlyph(letter, claimed); });
    return twin == typed.end() ? claimed : *twin;
}

} // namespace

QByteArray withLettersAsTyped(QByteArray pdf, const QString &words)
{
    // Each line of a map is "<first glyph> <last glyph>" and then their letters.
    static const QRegularExpression mappedLetter(R"((?:^<\w{4}> <\w{4}> |\G)[\[ ]*<(\w{4})>)",
                                                 QRegularExpression::MultilineOption);
    const QSet<QChar> typed(words.begin(), words.end());
    const QByteArray opening = "beginbfrange";
    for (qsizetype from = 0; (from = pdf.indexOf(opening, from)) >= 0;) {
        from += opening.size();
        const QString map = QString::fromLatin1(pdf.mid(from, pdf.indexOf("endbfrange", from) - from));
        for (const QRegularExpressionMatch &match : mappedLetter.globalMatch(map)) {
            const QChar meant = letterMeant(QChar(match.captured(1).toUShort(nullptr, 16)), typed);
            pdf.replace(from + match.capturedStart(1), 4,
                        QByteArray::number(meant.unicode(), 16).toUpper().rightJustified(4, '0'));
        }
    }
    return pdf;
}

} // namespace vaward::paper
