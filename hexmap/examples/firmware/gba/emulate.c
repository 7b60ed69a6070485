/* Usage: emulate ROM PICTURE.ppm < KEYS
 * Runs the ROM in mGBA, with one number of KEYS on the pad each frame. Prints its report, and saves its last picture. */
#include <mgba/flags.h>

#include <mgba/core/core.h>
#include <mgba/core/log.h>
#include <stdio.h>

enum { WIDTH = 240, HEIGHT = 160, REPORT = 0x02000000, PATIENCE = 10 };

static void be_quiet(struct mLogger *logger, int category, enum mLogLevel level, const char *format, va_list values) {
    (void)logger, (void)category, (void)level, (void)format, (void)values;
}

int main(int count, char **arguments) {
    static color_t pixels[WIDTH * HEIGHT];
    static struct mLogger quiet = {.log = be_quiet};
    mLogSetDefaultLogger(&quiet);
    struct mCore *core = count == 3 ? mCoreFind(arguments[1]) : NULL;
    if (!core || !core->init(core)) return fputs("usage: emulate ROM PICTURE.ppm < KEYS\n", stderr), 1;
    mCoreInitConfig(core, NULL);
    core->setVideoBuffer(core, pixels, WIDTH);
    if (!mCoreLoadFile(core, arguments[1])) return fputs("the ROM does not load\n", stderr), 1;
    core->opts.skipBios = true;
    core->reset(core);

    /* A frame of the emulator ends just as the game starts one, and before it reads the pad. */
    unsigned keys, frames = 0, late = 0;
    for (; scanf("%u", &keys) == 1; frames++) {
        core->setKeys(core, keys);
        for (unsigned waited = 0; core->busRead32(core, REPORT) == frames; waited++) {
            if (waited == PATIENCE) return fprintf(stderr, "the game hangs in frame %u\n", frames), 1;
            late += waited > 0 && frames > 0;
            core->runFrame(core);
        }
    }
    printf("game_gba %u\nlate %u\nchecksum %u\n", core->busRead32(core, REPORT + 4), late, core->busRead32(core, REPORT + 8));

    FILE *picture = fopen(arguments[2], "wb");
    if (!picture) return perror(arguments[2]), 1;
    fprintf(picture, "P6 %d %d 255\n", WIDTH, HEIGHT);
    for (int at = 0; at < WIDTH * HEIGHT; at++) fwrite(&pixels[at], 1, 3, picture);
    return fclose(picture) != 0;
}
