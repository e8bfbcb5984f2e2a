/*
 * Go's runtime takes its random bytes from ProcessPrng in bcryptprimitives.dll,
 * which Wine 8 lacks. This is that one function, over the older RtlGenRandom.
 */
#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *data, SIZE_T size)
{
	return size <= MAXDWORD && RtlGenRandom(data, (ULONG)size);
}
