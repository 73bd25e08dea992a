#include "app/files/picture_svg.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QHash>
#include <QImageReader>
#include <QXmlStreamReader>

namespace understudy {
namespace {

constexpr qsizetype mostSvgBytes = 2 << 20;
constexpr int mostSvgParts = 20'000;
constexpr int deepestSvg = 100;
constexpr qint64 mostPixelsInSvg = 8'000'000;

/// Copies elements and their text. Style sheet links and entities, which can name files, stay behind.
class SvgCopier {
    Q_DECLARE_TR_FUNCTIONS(SvgCopier)

public:
    explicit SvgCopier(const std::string& text) : reader_(QString::fromStdString(text)) {
        // Qt Svg goes by the prefixes as they are written.
        reader_.setNamespaceProcessing(false);
    }

    Result<QByteArray> copy() {
        while (!reader_.atEnd() && fault_.isEmpty())
            copyToken();
        if (fault_.isEmpty() && reader_.hasError())
            fault_ = tr("the drawing is damaged at line %1: %2")
                         .arg(QString::number(reader_.lineNumber()), reader_.errorString());
        if (fault_.isEmpty() && !isQuickToDraw())
            fault_ = tooDetailed();
        if (!fault_.isEmpty())
            return refusal(fault_.toStdString());
        return copy_;
    }

private:
    struct Part {
        QList<qsizetype> children;
        /// The id of the part that it repeats.
        QString repeats;
    };

    static QString tooDetailed() { return tr("the drawing has too much detail. Save it as a PNG"); }

    void copyToken() {
        reader_.readNext();
        if (reader_.isStartElement()) {
            copyStart();
        } else if (reader_.isEndElement()) {
            writer_.writeEndElement();
            open_.removeLast();
        } else if (reader_.isCharacters() && !open_.isEmpty()) {
            writer_.writeCharacters(reader_.text().toString());
        }
        if (copy_.size() > mostSvgBytes || parts_.size() > mostSvgParts)
            fault_ = tooDetailed();
    }

    void copyStart() {
        const QString name = reader_.qualifiedName().toString();
        if (parts_.isEmpty() && localPart(name) != "svg")
            fault_ = tr("it is not a PNG, JPEG, GIF or SVG picture");
        if (!open_.isEmpty())
            parts_[open_.last()].children.append(parts_.size());
        open_.append(parts_.size());
        parts_.append(Part{});

        writer_.writeStartElement(name);
        QString link;
        for (const QXmlStreamAttributes attributes = reader_.attributes();
             const auto& attribute : attributes) {
            const QString key = attribute.qualifiedName().toString();
            const QString value = attribute.value().toString();
            if (localPart(key) == "id" && !value.isEmpty())
                named_.insert(value, open_.last());
            if (localPart(key) == "href")
                link = value.trimmed();
            else
                writer_.writeAttribute(key, value);
        }
        if (localPart(name) == "image")
            copyImage(link);
        else if (link.startsWith('#'))
            copyRepeat(link);
    }

    void copyRepeat(const QString& link) {
        parts_.last().repeats = link.mid(1);
        writer_.writeAttribute("xlink:href", link);
    }

    void copyImage(const QString& link) {
        if (!link.startsWith("data:")) {
            fault_ = tr("a part of the drawing is kept in another file. Save it all as one PNG");
            return;
        }
        QByteArray bytes = QByteArray::fromBase64(link.section(',', 1).toLatin1());
        QBuffer buffer(&bytes);
        QImageReader image(&buffer);
        const QByteArray format = image.format();
        const QSize size = format == "png" || format == "jpeg" ? image.size() : QSize();
        pixels_ += qint64{size.width()} * size.height();
        if (size.isEmpty() || pixels_ > mostPixelsInSvg)
            fault_ = tr("a picture inside the drawing is damaged or too large. Save it all as one PNG");
        writer_.writeAttribute("xlink:href", "data:image/" + format + ";base64," + bytes.toBase64());
    }

    /// A few parts that repeat each other can come to millions, or go round for ever.
    bool isQuickToDraw() const {
        QList<std::pair<qsizetype, int>> waiting{{0, 0}};
        for (qsizetype next = 0; next < waiting.size(); ++next) {
            const auto [index, depth] = waiting.at(next);
            if (depth > deepestSvg || waiting.size() > mostSvgParts)
                return false;
            const Part& part = parts_.at(index);
            for (const qsizetype inner : part.children + named_.values(part.repeats))
                waiting.append({inner, depth + 1});
        }
        return true;
    }

    static QString localPart(const QString& name) { return name.section(':', -1); }

    QXmlStreamReader reader_;
    QByteArray copy_;
    QXmlStreamWriter writer_{&copy_};
    QString fault_;
    QList<Part> parts_;
    QList<qsizetype> open_;
    QMultiHash<QString, qsizetype> named_;
    qint64 pixels_ = 0;
};

} // namespace

Result<QByteArray> selfContainedSvg(const std::string& text) { return SvgCopier(text).copy(); }

} // namespace understudy
