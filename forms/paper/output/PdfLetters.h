#pragma once

#include <QByteArray>
#include <QString>

namespace vaward::paper {

/// Where a font draws two letters with one glyph, as Inter does Greek ι and Latin ɩ, Qt's PDF says that the
/// glyph is the one with the lower code. This makes it say the one in `words`, so that they can be searched
/// for and copied. No byte moves.
QByteArray withLettersAsTyped(QByteArray pdf, const QString &words);

} // namespace vaward::paper
