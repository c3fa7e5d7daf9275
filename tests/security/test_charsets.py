import httpx


def test_no_character_set_smuggles_in_half_of_a_surrogate_pair(site):
    def status(parameter):
        headers = {"Content-Type": f"text/plain; {parameter}"}
        address = f"{site}/sign-in/?next=%2B2AA-%5Cud800"
        return httpx.get(address, headers=headers, trust_env=False, timeout=30).status_code

    odd = "charset=utf-7", "charset=unicode_escape", "charset=hex", "a*=nonsense''%41"
    assert [status(each) for each in (*odd, "charset=UTF-8")] == [400, 400, 400, 400, 200]
