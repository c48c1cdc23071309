#include "forms/exchange/WordColours.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "rules/base/Tr.h"

#include <QHBoxLayout>

namespace vaward {

QTextCharFormat formatOf(WordUse::Kind use)
{
    using enum WordUse::Kind;
    const Theme &colours = theme();
    const QColor purple(colours.dark ? 0xc9a8f0 : 0x6b3fa0);
    const QColor blue(colours.dark ? 0x8fb8f0 : 0x1f56a3);
    QTextCharFormat format;
    format.setForeground(use == Count || use == Type ? blue
                         : use == Quality            ? colours.good
                         : use == Character          ? purple
                         : use == Unread             ? colours.warning
                         : use == Note               ? colours.muted
                                                     : colours.ink);
    format.setFontWeight(use == Count || use == Heading || use == Unread ? QFont::DemiBold : QFont::Normal);
    format.setFontItalic(use == Note);
    format.setFontUnderline(use == Unread);
    return format;
}

QWidget *makeColourKey()
{
    const QStringList names{Tr::tr("count"), Tr::tr("type"),          Tr::tr("quality"),
                            Tr::tr("name"),  Tr::tr("heading"),       Tr::tr("character"),
                            Tr::tr("note"),  Tr::tr("not understood")};
    auto *key = new QWidget;
    auto *row = new QHBoxLayout(key);
    row->setContentsMargins(8, 0, 0, 0);
    row->setSpacing(14);
    for (int use = 0; use < names.size(); ++use) {
        const QTextCharFormat format = formatOf(WordUse::Kind(use));
        QLabel *sample = makeLabel(names[use], TextRole::Small);
        sample->setStyleSheet(QString("color: %1; font-weight: %2; font-style: %3; text-decoration: %4;")
                                  .arg(format.foreground().color().name(),
                                       QString::number(format.fontWeight()),
                                       format.fontItalic() ? "italic" : "normal",
                                       format.fontUnderline() ? "underline" : "none"));
        row->addWidget(sample);
    }
    row->addStretch();
    return key;
}

} // namespace vaward
