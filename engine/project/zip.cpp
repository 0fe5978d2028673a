#include "engine/project/zip.h"

#include "engine/audio/wav.h"
#include "engine/base/byte_reader.h"
#include "engine/base/limits.h"

#include <algorithm>
#include <cstring>
#include <minizip/unzip.h>
#include <minizip/zip.h>

namespace footlight {
namespace {

/// Memory, as the file that minizip reads or writes.
struct Stream {
    ByteView input{};
    Bytes output{};
    std::uint64_t position = 0;

    static Stream& of(voidpf stream) { return *static_cast<Stream*>(stream); }

    static uLong read(voidpf, voidpf stream, void* buffer, uLong size) {
        Stream& self = of(stream);
        if (self.position >= self.input.size())
            return 0;
        const auto count = static_cast<uLong>(std::min<std::uint64_t>(size, self.input.size() - self.position));
        std::memcpy(buffer, &self.input[self.position], count);
        self.position += count;
        return count;
    }

    static uLong write(voidpf, voidpf stream, const void* buffer, uLong size) {
        Stream& self = of(stream);
        self.output.resize(std::max<std::size_t>(self.output.size(), self.position + size));
        std::copy_n(static_cast<const std::uint8_t*>(buffer), size, self.output.data() + self.position);
        self.position += size;
        return size;
    }

    static long seek(voidpf, voidpf stream, ZPOS64_T offset, int origin) {
        Stream& self = of(stream);
        if (origin == ZLIB_FILEFUNC_SEEK_CUR)
            offset += self.position;
        else if (origin == ZLIB_FILEFUNC_SEEK_END)
            offset += std::max(self.input.size(), self.output.size());
        self.position = offset;
        return 0;
    }

    zlib_filefunc64_def functions() {
        const auto open = [](voidpf self, const void*, int) { return self; };
        const auto tell = [](voidpf, voidpf stream) -> ZPOS64_T { return of(stream).position; };
        const auto succeed = [](voidpf, voidpf) { return 0; };
        return {open, read, write, tell, seek, succeed, succeed, this};
    }
};

struct CloseReader {
    void operator()(unzFile reader) const { unzClose(reader); }
};
using Reader = std::unique_ptr<void, CloseReader>;

Reader openReader(Stream& stream) {
    zlib_filefunc64_def functions = stream.functions();
    return Reader(unzOpen2_64("", &functions));
}

class ZippedFile final : public FileContent {
public:
    ZippedFile(SharedBytes zip, std::string path, unz64_file_pos position, unsigned size)
        : zip_(std::move(zip)), path_(std::move(path)), position_(position), size_(size) {}

    Result<SharedBytes> read() const override {
        // Each read has a reader of its own, so that threads need no lock.
        Stream stream{*zip_};
        const Reader reader = openReader(stream);
        Bytes bytes(size_);
        const bool whole =
            unzGoToFilePos64(reader.get(), &position_) == UNZ_OK && unzOpenCurrentFile(reader.get()) == UNZ_OK &&
            (size_ == 0 || std::cmp_equal(unzReadCurrentFile(reader.get(), bytes.data(), size_), size_)) &&
            unzCloseCurrentFile(reader.get()) == UNZ_OK;
        if (!whole)
            return damaged();
        return share(std::move(bytes));
    }

    Result<HeldBytes> hold() const override {
        Stream stream{*zip_};
        const Reader reader = openReader(stream);
        unz_file_info64 info{};
        const bool isStored =
            unzGoToFilePos64(reader.get(), &position_) == UNZ_OK &&
            unzGetCurrentFileInfo64(reader.get(), &info, nullptr, 0, nullptr, 0, nullptr, 0) == UNZ_OK &&
            info.compression_method == 0 && unzOpenCurrentFile(reader.get()) == UNZ_OK;
        if (!isStored)
            return FileContent::hold();
        ByteReader package(*zip_);
        package.skip(std::min<std::uint64_t>(unzGetCurrentFileZStreamPos64(reader.get()), zip_->size()));
        const ByteView bytes = package.take(size_);
        if (package.cutShort() || crc32(0, bytes.data(), size_) != info.crc)
            return damaged();
        return HeldBytes(zip_).part(bytes);
    }

private:
    tl::unexpected<Diagnostic> damaged() const { return fail(Diagnostic{"is damaged in the package"_msg, {path_}}); }

    SharedBytes zip_;
    std::string path_;
    unz64_file_pos position_;
    unsigned size_;
};

Result<> checkEntry(const unz_file_info64& info, const std::string& path) {
    constexpr uLong encrypted = 1;
    if ((info.flag & encrypted) != 0)
        return fail("'%1' is locked with a password"_msg(path));
    if (info.compression_method != 0 && info.compression_method != Z_DEFLATED)
        return fail("'%1' is compressed by a method other than Deflate"_msg(path));
    if (info.uncompressed_size > limits::fileBytes)
        return fail("'%1' is larger than the limit of %2 MiB"_msg(path, limits::fileBytes >> 20));
    return {};
}

bool addEntry(zipFile writer, const ZipEntry& entry, ByteView content) {
    constexpr uLong madeOnUnix = 3 << 8;
    constexpr uLong namesAreUtf8 = 1 << 11;
    constexpr int memoryLevel = 8;
    zip_fileinfo info{};
    info.tmz_date.tm_year = 1980;
    info.tmz_date.tm_mday = 1;
    info.external_fa = (entry.executable ? 0100755UL : 0100644UL) << 16;
    // A long WAV hardly shrinks, and as it is it can be played where it lies, with no second copy.
    constexpr std::size_t longWavBytes = 1 << 20;
    const int method = entry.stored || (content.size() > longWavBytes && wav::isWav(content)) ? 0 : Z_DEFLATED;
    return zipOpenNewFileInZip4(writer, entry.path.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, method,
                                Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, memoryLevel, Z_DEFAULT_STRATEGY, nullptr, 0,
                                madeOnUnix, namesAreUtf8) == ZIP_OK &&
           zipWriteInFileInZip(writer, content.data(), content.size()) == ZIP_OK && zipCloseFileInZip(writer) == ZIP_OK;
}

Message tooLarge() {
    return "the files together are larger than the limit of %1 MiB"_msg(limits::packageBytes >> 20);
}

} // namespace

Result<std::vector<ZipEntry>> readZip(const SharedBytes& zip) {
    const Message damaged = "is not a game's package, or is cut short"_msg;
    Stream stream{*zip};
    const Reader reader = openReader(stream);
    unz_global_info64 whole{};
    if (!reader || unzGetGlobalInfo64(reader.get(), &whole) != UNZ_OK)
        return fail(damaged);
    if (whole.number_entry > limits::gameFiles)
        return fail("holds more than the limit of %1 files"_msg(limits::gameFiles));

    std::vector<ZipEntry> entries;
    std::string name(UINT16_MAX, '\0');
    std::uint64_t unpacked = 0;
    for (std::size_t i = 0; i < whole.number_entry; ++i) {
        unz_file_info64 info{};
        unz64_file_pos position{};
        if ((i > 0 && unzGoToNextFile(reader.get()) != UNZ_OK) || unzGetFilePos64(reader.get(), &position) != UNZ_OK ||
            unzGetCurrentFileInfo64(reader.get(), &info, name.data(), name.size(), nullptr, 0, nullptr, 0) != UNZ_OK)
            return fail(damaged);
        std::string path = name.substr(0, info.size_filename);
        std::ranges::replace(path, '\\', '/'); // Some Windows programs write these.
        if (const Result<> fit = checkEntry(info, path); !fit)
            return fail(fit.error());
        unpacked += info.uncompressed_size;
        if (unpacked > limits::packageBytes)
            return fail(tooLarge());
        if (!path.ends_with('/'))
            entries.push_back({path, std::make_shared<ZippedFile>(zip, path, position, info.uncompressed_size)});
    }
    return entries;
}

Result<Bytes> writeZip(std::span<const ZipEntry> entries) {
    const Message failed = "there is not enough memory to pack the files"_msg;
    Stream stream;
    zlib_filefunc64_def functions = stream.functions();
    const auto close = [](zipFile writer) { return zipClose(writer, nullptr); };
    std::unique_ptr<void, decltype(close)> writer(zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions));
    std::uint64_t unpacked = 0;
    for (const ZipEntry& entry : entries) {
        const Result<SharedBytes> content = entry.content->read();
        if (!content)
            return fail(content.error().in(entry.path));
        unpacked += (*content)->size();
        if (unpacked > limits::packageBytes)
            return fail(tooLarge());
        if (!addEntry(writer.get(), entry, **content))
            return fail(failed);
    }
    if (close(writer.release()) != ZIP_OK)
        return fail(failed);
    // What is written must open again.
    if (stream.output.size() > limits::fileBytes)
        return fail("the package would be larger than the limit of %1 MiB"_msg(limits::fileBytes >> 20));
    return std::move(stream.output);
}

} // namespace footlight
