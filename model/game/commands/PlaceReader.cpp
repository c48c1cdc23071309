#include "model/game/commands/PlaceReader.h"

#include "model/game/state/TableLayout.h"
#include "model/scenario/MapGeometry.h"
#include "rules/base/Tr.h"

#include <QRegularExpression>

namespace vaward {
namespace {

std::optional<double> decimalIn(const QString &word)
{
    bool isNumber = false;
    const double value = word.toDouble(&isNumber);
    return isNumber && std::abs(value) <= farthestPlace ? std::optional(value) : std::nullopt;
}

/// Columns are lettered from C, since A and B are the sides; after Z come CC, DD and so on.
std::optional<QPointF> middleOfSquare(const BattleMap &map, const QString &word)
{
    static const QRegularExpression form(R"(^(([c-z])\2*)(\d+)$)");
    constexpr int letters = 24;
    const QRegularExpressionMatch match = form.match(word);
    if (!match.hasMatch())
        return std::nullopt;
    const qsizetype column = word[0].unicode() - 'c' + letters * (match.capturedLength(1) - 1);
    const QPointF corner = QPointF(double(column), match.captured(3).toInt() - 1) * gridStep(map);
    const QRectF square = QRectF(corner, QSizeF(1, 1) * gridStep(map)).intersected(tableOf(map));
    return square.isEmpty() ? std::nullopt : std::optional(square.center());
}

Point readPoint(const Arguments &in, const QString &word)
{
    const std::optional<double> east = decimalIn(word.section(',', 0, 0));
    const std::optional<double> south = decimalIn(word.section(',', 1));
    if (east && south)
        return {*east, *south};
    const std::optional<QPointF> square = middleOfSquare(tableFor(in.state.scenario()).map, word);
    if (!square)
        Arguments::refuse(
            Tr::tr(
                "“%1” is no place on the table. Give inches east and south, as in 12.5,31, or a square such as C3.")
                .arg(word.left(40)));
    return {square->x(), square->y()};
}

/// The words after the piece and "to" or "at", in lower case and without the facing.
QStringList placeWords(const Arguments &in, std::optional<double> &facing)
{
    QStringList words = in.wordsFrom(2).toLower().replace(", ", ",").split(' ', Qt::SkipEmptyParts);
    if (const qsizetype place = words.indexOf("facing"); place >= 0 && place + 1 < words.size()) {
        facing = readFacing(words[place + 1]);
        words.remove(place, 2);
    }
    if (words.isEmpty())
        in.refuseForm();
    return words;
}

} // namespace

order::Advance readAdvance(const Arguments &in)
{
    order::Advance advance{in.piece(0)};
    QStringList words = placeWords(in, advance.facing);
    const Point end = readPoint(in, words.takeFirst());
    if (!words.isEmpty() && (words.first() != "via" || words.last() == "via"))
        in.refuseForm();
    words.removeAll("via");
    for (const QString &word : std::as_const(words))
        advance.path.append(readPoint(in, word));
    advance.path.append(end);
    return advance;
}

order::Deploy readDeploy(const Arguments &in)
{
    order::Deploy deploy{in.piece(0)};
    const QStringList words = placeWords(in, deploy.facing);
    if (in.word(1).toLower() != "at" || words.size() > 1)
        in.refuseForm();
    deploy.at = readPoint(in, words.first());
    return deploy;
}

double readFacing(const QString &word)
{
    const std::optional<double> degrees = decimalIn(word);
    if (!degrees)
        Arguments::refuse(Tr::tr("“%1” is no facing. Give degrees clockwise from north.").arg(word.left(40)));
    return normalFacing(*degrees);
}

} // namespace vaward
